/** /how-it-works: one clip through five stages, on one timeline. */

import "../lib/page";
import { type Explanation, explain } from "../explanation/explanation";
import { drawn, type Footage, filmed } from "../explanation/footage";
import * as lanes from "../explanation/lanes";
import { onOwnClip } from "../explanation/recorder";
import { drawFrame, keepSharp } from "../figure/draw";
import { Playhead } from "../figure/playhead";
import { find, prefersStillness } from "../lib/dom";
import { attempt, say, working } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { percent } from "../lib/wording";
import { packedSigning } from "../signing/calls";
import { nextExample } from "../signing/examples";
import { speak } from "../speech/voice";

const LEADERS = 3;

const picture = find<HTMLCanvasElement>("#picture");
const points = find<HTMLCanvasElement>("#points");
const position = find<HTMLInputElement>("#position");
const play = find("#play");
const english = find("#english");
const status = find("#status");
const explaining = newestOnly();
let shown: (Explanation & { footage: Footage | null }) | null = null;
const playhead = new Playhead(() => ({ rate: shown?.animation.fps ?? 0, loop: false }), draw);

function lastFrame(): number {
  return (shown?.animation.frames ?? 1) - 1;
}

function draw(): void {
  if (!shown) return;
  const { frame, playing } = playhead;
  const seconds = frame / shown.animation.fps;
  shown.footage?.draw(picture, seconds, playing);
  drawFrame(points, shown.animation, frame, { skeleton: true });
  find("#stages").style.setProperty("--progress", String(frame / shown.animation.frames));
  position.valueAsNumber = Math.round(frame);
  find("#clock").textContent = position.ariaValueText = `${seconds.toFixed(1)} s`;
  find("#leaders").textContent = leaders(shown, seconds);
  play.classList.toggle("playing", playing);
  play.ariaLabel = playing ? "Pause" : "Play";
}

function leaders({ trace, sentences }: Explanation, seconds: number): string {
  if (!trace.times.length && sentences.length) return "This recogniser does not show its working.";
  const reach = 0.6 * lanes.stepSeconds(trace);
  const chances = trace.chances[trace.times.findIndex((time) => Math.abs(time - seconds) <= reach)];
  if (!chances) return "Now: the hands are at rest";
  const best = [...chances.entries()].sort((a, b) => b[1] - a[1]).slice(0, LEADERS);
  return `Now: ${best.map(([gloss, chance]) => `${trace.glosses[gloss]} ${percent(chance)}`).join(" · ")}`;
}

function showEnglish({ sentences }: Explanation): void {
  const sure = sentences.length > 0 && sentences.every(({ text }) => text);
  const doubt = sentences.length ? "Signloom is unsure, so it writes no English." : "No signing was found.";
  english.textContent = sure ? sentences.map(({ text }) => text).join(" ") : doubt;
  english.classList.toggle("muted", !sure);
  find("#speak").hidden = !sure;
  say(find("#spoken"), "");
}

async function filmStrip(footage: Footage | null, seconds: number): Promise<HTMLCanvasElement[]> {
  const count = Math.round(find("#film").clientWidth / find("#film").clientHeight);
  const stills = [];
  for (let place = 0.5; footage && place < count; place++)
    stills.push(await footage.still((place / count) * seconds));
  return stills;
}

/** With no video, follow a generated example. */
async function follow(video: Blob | null): Promise<void> {
  const signal = explaining();
  working(status, video ? "Tracking and reading your clip…" : "Making and reading an example…");
  const text = video ? "" : nextExample();
  const explanation = await explain(video ?? new Blob([await packedSigning({ text }, signal)]), signal);
  const { animation, trace, sentences } = explanation;
  const seconds = animation.frames / animation.fps;
  const footage = video ? await filmed(video, draw) : drawn(animation);
  const stills = await filmStrip(footage, seconds);
  signal.throwIfAborted();

  shown?.footage?.close();
  shown = { ...explanation, footage };
  picture.getContext("2d")?.reset();
  find("#source").textContent = video ? "Your clip" : "Generated example";
  find("#film").replaceChildren(...stills);
  find("#movement").replaceChildren(...lanes.movement(animation));
  find("#features").replaceChildren(...lanes.features(trace, seconds));
  find("#chances").replaceChildren(...lanes.chances(trace, seconds));
  find("#signs").replaceChildren(...lanes.signs(sentences, seconds));
  showEnglish(explanation);
  const own = footage
    ? "This is your own clip."
    : "This browser cannot play the video, but the server read it.";
  say(status, video ? own : `This is a generated example: Signloom's own figure signs “${text}”`);

  position.max = String(lastFrame());
  find<HTMLFieldSetElement>("#transport").disabled = false;
  playhead.pauseAt(prefersStillness() ? lastFrame() / 2 : 0);
  if (!prefersStillness()) playhead.play(0, lastFrame());
}

play.addEventListener("click", () =>
  playhead.playing ? playhead.pauseAt(playhead.frame) : playhead.play(0, lastFrame()),
);
position.addEventListener("input", () => playhead.pauseAt(position.valueAsNumber));
for (const lane of document.querySelectorAll<HTMLElement>(".lane")) {
  const scrub = ({ buttons, clientX }: PointerEvent) => {
    const share = (clientX - lane.getBoundingClientRect().left) / lane.clientWidth;
    if (buttons) playhead.pauseAt(Math.min(Math.max(share, 0), 1) * lastFrame());
  };
  lane.addEventListener("pointerdown", scrub);
  lane.addEventListener("pointermove", scrub);
}
for (const canvas of [picture, points]) keepSharp(canvas, draw);
find("#speak").addEventListener("click", () => speak(english.textContent ?? "", find("#spoken")));
find("#example").addEventListener("click", () => attempt(status, () => follow(null)));
onOwnClip((clip) => attempt(status, () => follow(clip)));
attempt(status, () => follow(null));
