"""Every sound is rendered offline in Chromium and measured."""

import math
import shutil
import subprocess
from itertools import combinations
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SILENCE = 0.001

# A sound is summed up by its peak, and by the loudness and brightness of each twentieth of a second.
RENDER = """async () => {
  const rate = 24000, seconds = 5, slice = rate / 20, measured = {};
  const rms = (samples) => Math.sqrt(samples.reduce((sum, each) => sum + each * each, 0) / samples.length);
  for (const [name, sound] of Object.entries(sounds.SOUNDS)) {
    const ctx = new OfflineAudioContext(1, rate * seconds, rate);
    sound(ctx, ctx.destination, 0);
    const samples = (await ctx.startRendering()).getChannelData(0);
    const loudness = [], brightness = [];
    for (let start = 0; start < samples.length; start += slice) {
      const part = samples.subarray(start, start + slice);
      loudness.push(rms(part));
      brightness.push(rms(part.slice(1).map((sample, i) => sample - part[i])));
    }
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    measured[name] = { peak, loudness, brightness };
  }
  return measured;
}"""

# A machine's voices cannot be counted on, so the narrator is given these and its words are noted down.
VOICES = """() => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.speak = ({ text, voice, volume }) => spoken.push([text, voice.name, volume]);
  speechSynthesis.getVoices = () => [
    { name: "remote Russian", lang: "ru-RU", localService: false },
    { name: "remote English", lang: "en-GB", localService: false },
    { name: "local Russian", lang: "ru_RU", localService: true },
  ];
}"""


@pytest.fixture(scope="module")
def page(browser):
    modules = "".join(f'export * from "./web/src/sound/{name}";' for name in ("index", "sounds", "narrator"))
    esbuild = shutil.which("esbuild", path=ROOT / "node_modules" / ".bin")
    assert esbuild, "run `npm ci` first"
    command = [esbuild, "--bundle", "--global-name=sounds"]
    with browser.new_page() as page:
        page.add_script_tag(
            content=subprocess.check_output(command, input=modules, cwd=ROOT, encoding="utf-8")
        )
        yield page


@pytest.fixture(scope="module")
def rendered(page):
    sounds = page.evaluate(RENDER)
    assert sounds
    return sounds


def difference(one, other):
    """From 0 for the same sound at any volume, to about 1.4 for sounds that never overlap."""

    def outline(sound, measure):
        size = math.hypot(*sound[measure])
        return [value / size for value in sound[measure]]

    def tone_colour(sound):
        return math.log(sum(sound["brightness"]) / sum(sound["loudness"]))

    return max(
        math.dist(outline(one, "loudness"), outline(other, "loudness")),
        math.dist(outline(one, "brightness"), outline(other, "brightness")),
        abs(tone_colour(one) - tone_colour(other)),
    )


def test_no_sound_is_silent(rendered):
    assert [name for name, sound in rendered.items() if max(sound["loudness"]) < 0.03] == []


def test_no_sound_is_clipped(rendered):
    assert [name for name, sound in rendered.items() if sound["peak"] > 0.95] == []


def test_every_sound_dies_away_within_five_seconds(rendered):
    assert [name for name, sound in rendered.items() if sound["loudness"][-1] > SILENCE] == []


def test_no_sound_is_like_another(rendered):
    pairs = combinations(rendered, 2)
    assert [(a, b) for a, b in pairs if difference(rendered[a], rendered[b]) < 0.2] == []


def test_the_narrator_uses_only_a_local_voice_and_obeys_the_volume(page):
    page.evaluate(VOICES)
    page.evaluate("""() => {
      sounds.setVolume(0.5);
      sounds.narrate("Наступает ночь", "ru");
      sounds.narrate("Night falls", "en");
      sounds.setVolume(0);
      sounds.narrate("Светает", "ru");
    }""")
    assert page.evaluate("spoken") == [["Наступает ночь", "local Russian", 0.5]]


def test_sounds_are_dropped_until_a_tap_unlocks_them(page):
    page.evaluate("""() => {
      const start = OscillatorNode.prototype.start;
      window.notes = 0;
      OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
      document.onclick = sounds.unlock;
      sounds.play("join");
    }""")
    assert page.evaluate("[sounds.isUnlocked(), notes]") == [False, 0]
    page.mouse.click(10, 10)
    page.wait_for_function("() => { sounds.play('join'); return sounds.isUnlocked() && notes > 0; }")
