"""The CNN–BiLSTM–CTC recogniser over landmarks."""
