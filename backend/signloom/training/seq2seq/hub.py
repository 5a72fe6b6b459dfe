"""Fine-tuning a pretrained model, in full or with LoRA."""

from collections.abc import Sequence
from pathlib import Path

from torch import Tensor
from torch.nn import functional

from signloom.adapters.seq2seq.hub import LONGEST, load_translating
from signloom.core.errors import InputError
from signloom.training.devices import device
from signloom.training.seq2seq.options import Options
from signloom.training.text.batches import NO_LABEL

LORA_DROPOUT = 0.05
UNWRITABLE = 0.2  # the share of unknown tokens past which a tokenizer is taken not to know the script


class HubLearner:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._tokenizer, self.network = load_translating(options.weights, options, "options.weights")
        if rank := options.lora_rank:
            import peft

            lora = peft.LoraConfig(
                r=rank, lora_alpha=2 * rank, lora_dropout=LORA_DROPOUT, target_modules="all-linear"
            )
            self.network = peft.get_peft_model(self.network, lora)

    def check_script(self, targets: Sequence[str]) -> None:
        tokens = [
            token for ids in self._tokenizer(targets, add_special_tokens=False).input_ids for token in ids
        ]
        if (share := tokens.count(self._tokenizer.unk_token_id) / max(1, len(tokens))) > UNWRITABLE:
            raise InputError(
                f"{self._options.weights} cannot write {share:.0%} of these pairs' tokens. "
                "Set options.weights to a model of their language."
            )

    def losses(self, pairs: Sequence[tuple[str, str]]) -> Tensor:
        batch = self._tokenizer(
            [self._options.prompt + source for source, _ in pairs],
            text_target=[target for _, target in pairs],
            padding=True,
            truncation=True,
            max_length=LONGEST,
            return_tensors="pt",
            return_token_type_ids=False,
        ).to(device())
        labels = batch["labels"].masked_fill_(batch["labels"] == self._tokenizer.pad_token_id, NO_LABEL)
        logits, wanted = self.network(**batch, use_cache=False).logits, labels != NO_LABEL
        smoothing = self._options.label_smoothing * self.network.training
        return functional.cross_entropy(
            logits[wanted], labels[wanted], reduction="none", label_smoothing=smoothing
        )

    def export(self, out: Path) -> None:
        """LoRA's updates are merged in, so that the folder is served like any other."""
        (self.network.merge_and_unload() if self._options.lora_rank else self.network).save_pretrained(out)
        self._tokenizer.save_pretrained(out)
