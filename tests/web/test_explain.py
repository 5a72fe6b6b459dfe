import msgpack
import numpy as np
from recordings import CLEAR_SIGN, waving

from signloom.core.unpack import unpack


def explain(client, clip):
    reply = client.post("/api/explain", data=clip)
    assert reply.status_code == 200, reply.json
    return msgpack.unpackb(reply.data)


def test_the_trace_lies_where_the_hand_is_raised(client):
    answer = explain(client, waving([False] * 60 + [True] * 45 + [False] * 30).pack())
    trace = answer["trace"]
    assert unpack(answer["animation"]).seconds == 4.5
    assert 1.7 < min(trace["times"]) < max(trace["times"]) < 3.8
    assert len(trace["embeddings"]) == len(trace["emits"]) == len(trace["times"])
    assert np.shape(trace["chances"]) == (len(trace["times"]), len(trace["glosses"]))
    assert np.sum(trace["chances"], 1).max() < 1.001


def test_a_clip_with_no_hands_has_landmarks_and_nothing_else(client):
    answer = explain(client, waving([False] * 30).pack())
    assert (answer["trace"]["times"], answer["sentences"]) == ([], [])
    assert "pose" in unpack(answer["animation"]).parts


def test_a_long_clip_and_a_file_of_another_kind_are_refused(client):
    assert client.post("/api/explain", data=waving([True] * 31 * 30).pack()).status_code == 413
    assert client.post("/api/explain", data=b"words").status_code == 400


def test_a_video_is_explained_as_it_is_read(client, clear_video):
    video = clear_video.read_bytes()
    answer, read = explain(client, video), client.post("/api/a2e", data=video).json
    assert [each["text"] for each in answer["sentences"]] == [read["text"]]
    assert CLEAR_SIGN in answer["trace"]["glosses"]
