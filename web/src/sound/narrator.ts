/** Reads text aloud. A remote voice would send the text to another host, so without a local one it is silent. */

const synthesis = window.speechSynthesis as SpeechSynthesis | undefined;
const SOLEMN_RATE = 0.95;
let loudness = 1;

// Chrome loads its voices only once it has been asked for them.
synthesis?.getVoices();

/** Cuts off whatever is being read, so that the voice never lags behind the text on the screen. */
export function narrate(text: string, lang: string): void {
  hush();
  const voice = synthesis
    ?.getVoices()
    .find((each) => each.localService && languageOf(each.lang) === languageOf(lang));
  if (!voice || loudness === 0) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = SOLEMN_RATE;
  utterance.volume = loudness;
  synthesis?.speak(utterance);
}

export function hush(): void {
  synthesis?.cancel();
}

export function setNarratorVolume(volume: number): void {
  loudness = volume;
  if (volume === 0) hush();
}

/** Android writes "ru_RU" where others write "ru-RU". */
function languageOf(tag: string): string {
  return tag.replace(/[-_].*/, "");
}
