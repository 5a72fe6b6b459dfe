import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from recordings import waving

from signloom.adapters.video.footage import Framing
from signloom.core.animation import Animation, Part
from signloom.core.clip import sightings_of
from signloom.recognition.utterances import Utterance

torch = pytest.importorskip("torch", reason="needs the train extra")
transformers = pytest.importorskip("transformers", reason="needs the train extra")

SMALL = {
    "hidden_size": 16,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "patch_size": 8,
    "image_size": 32,
}
HAND = Framing(views=["right_hand"], cut_pixels=32, pixels=32, drop_rest=True, right_handed=True)


def footage_of(animation, tint):
    """Of pictures that are dark but for a mark at each hand, which has `tint` on its outer side."""
    cuts, sightings = [], list(sightings_of(animation))
    for sighting in sightings:
        image = np.full((480, 640, 3), 20, np.uint8)
        for side in {"right_hand", "left_hand"} & sighting.parts.keys():
            x, y = (sighting.parts[side][:, :2].mean(axis=0) * [640, 480]).astype(int)
            outer = x - 70 if side == "right_hand" else x + 20
            image[y - 70 : y + 70, outer : outer + 50] = tint
        cuts.append(HAND.cut(image, sighting))
    return HAND.footage([each.time for each in sightings], cuts, Utterance(0, animation, "done"))


def test_rest_frames_are_dropped_and_a_left_hand_is_shown_as_a_right_one():
    right = waving([False] * 5 + [True] * 10 + [False] * 5)
    pose, hand = (part.xyz * np.float32([-1, 1, 1]) + np.float32([1, 0, 0]) for part in right.parts.values())
    parts = {"pose": Part((0, 12, 11), pose), "left_hand": Part(tuple(range(21)), hand)}
    for animation in (right, Animation(30, 640, 480, 20, parts)):
        footage = footage_of(animation, 255)
        assert footage.times == pytest.approx(np.arange(5, 15) / 30)
        assert footage.pictures[:, 0, 16, 6].min() == 255
        assert footage.pictures[:, 0, 16, 26].max() == 20


@given(st.integers(1, 200), st.integers(1, 64), st.sampled_from(["even", "consecutive"]), st.integers(0, 9))
def test_sampled_frames_are_in_order_and_within_the_clip(length, frames, sampling, seed):
    from signloom.adapters.video_transformer.network import Design, sample

    places = sample(
        length, Design(frames=frames, sampling=sampling), np.random.default_rng(seed).random(frames)
    )
    assert len(places) == frames
    assert 0 <= places[0] <= places[-1] < length
    assert (np.diff(places) >= 0).all()
    if sampling == "consecutive":
        assert len(set(places)) == places[-1] - places[0] + 1 == min(length, frames)
    else:
        assert places[0] <= length / frames
        assert places[-1] >= length - length / frames - 1


def test_the_rolling_average_passes_over_a_flicker():
    from signloom.adapters.rolling_frames.network import rolling

    chances = np.eye(3, dtype=np.float32)[[0] * 8 + [2] + [0] * 8 + [1] * 12]
    signs = rolling(chances, window_s=0.4, fps=10)
    assert [(each.chances.argmax(), each.frames) for each in signs] == [(0, slice(0, 17)), (1, slice(17, 29))]


def test_greedy_decoding_repeats_a_sign_only_across_a_blank():
    from signloom.adapters.sen_ctc.network import greedy

    scores = (9 * torch.eye(3)[[0, 1, 1, 0, 1, 2, 2, 0]]).log_softmax(dim=1)
    assert [each.chances.argmax() for each in greedy(scores, 2)] == [0, 0, 1]
    assert greedy(scores[:1], 2) == []


def test_emphasis_looks_across_frames_but_not_into_the_next_clip():
    from signloom.adapters.sen_ctc.emphasis import SelfEmphasis

    emphasis, maps = SelfEmphasis(16), torch.randn(7, 16, 4, 4)
    assert torch.equal(emphasis(maps, [4, 3]), maps)
    for weights in emphasis.parameters():
        torch.nn.init.normal_(weights, std=0.3)
    changed = maps.clone()
    changed[3] += 1
    moved = (emphasis(changed, [4, 3]) - emphasis(maps, [4, 3])).abs().amax(dim=(1, 2, 3)) > 1e-6
    assert moved.tolist() == [True] * 4 + [False] * 3


def started_from(source, folder, architecture, frames):
    from signloom.adapters.video_transformer.network import Design
    from signloom.training.video_transformer.starting_weights import pretrained_transformer

    for weights in source.parameters():
        torch.nn.init.normal_(weights, std=0.3)
    source.eval().save_pretrained(folder)
    design = Design(frames=frames, cut_pixels=32, pixels=32)
    return pretrained_transformer(str(folder), architecture, design, None, ["A", "B"]).model.eval().base_model


@pytest.mark.parametrize("architecture", ["videomae", "timesformer"])
@pytest.mark.parametrize("kind", ["vit", "dinov2"])
def test_a_picture_networks_layers_do_the_same_in_a_video_model(tmp_path, kind, architecture):
    source = transformers.AutoModel.from_config(transformers.AutoConfig.for_model(kind, **SMALL))
    video = started_from(source, tmp_path, architecture, frames=1)
    states = source(torch.randn(1, 3, 32, 32), output_hidden_states=True).hidden_states
    assert torch.allclose(
        video.encoder(states[0]).last_hidden_state,
        (source.layers if kind == "vit" else source.encoder.layer)[1](states[1]),
        atol=1e-4,
    )


@pytest.mark.parametrize("architecture", ["videomae", "timesformer"])
def test_a_video_models_own_weights_are_kept_and_take_another_number_of_frames(tmp_path, architecture):
    config = transformers.AutoConfig.for_model(architecture, **SMALL, num_frames=4, num_labels=7)
    source, clip = (
        transformers.AutoModelForVideoClassification.from_config(config),
        torch.randn(1, 4, 3, 32, 32),
    )
    same = started_from(source, tmp_path, architecture, frames=4)
    assert torch.allclose(same(clip).last_hidden_state, source.base_model(clip).last_hidden_state, atol=1e-4)
    longer = started_from(source, tmp_path, architecture, frames=8)
    assert longer(clip.repeat(1, 2, 1, 1, 1)).last_hidden_state.isfinite().all()
