// Pitches in hertz, played one after the other.
const tunes = { card: [196], turn: [587, 880], win: [523, 659, 784, 1047], end: [440, 349] };

/** A sound that cannot begin within so many milliseconds is no longer news. */
const staleAfter = 500;

let audio: AudioContext | undefined;

// Safari lets audio wake only during a tap.
addEventListener("click", () => audio?.resume());

export async function playSound(name: keyof typeof tunes) {
  audio ??= new AudioContext();
  // Suspended audio's clock stands still, so whatever was scheduled on it would all sound when it wakes.
  if (audio.state !== "running") {
    const askedAt = performance.now();
    await audio.resume();
    if (performance.now() - askedAt > staleAfter) return;
  }
  for (const [i, frequency] of tunes[name].entries()) {
    const start = audio.currentTime + i * 0.11;
    const end = start + (name === "card" ? 0.07 : 0.35);
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, end);
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
