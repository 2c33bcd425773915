// Short sounds, made on the spot.

import { isOn } from "./device.js";

/**
 * Each is some notes, in semitones above middle C, with the seconds from one to the next.
 * @type {Record<string, {notes: number[], step: number, wave: OscillatorType}>}
 */
const TUNES = {
	tap: { notes: [12], step: 0.04, wave: "sine" },
	card: { notes: [2, -5], step: 0.03, wave: "triangle" },
	roll: { notes: [-5, 0, -3, 2, 7], step: 0.04, wave: "triangle" },
	good: { notes: [12, 16, 19], step: 0.07, wave: "sine" },
	bad: { notes: [-2, -7], step: 0.13, wave: "triangle" },
	chime: { notes: [19, 24], step: 0.14, wave: "sine" },
	win: { notes: [7, 12, 16, 19, 16, 19, 24], step: 0.12, wave: "triangle" },
};

/** @type {AudioContext | undefined} */
let audio;

// A browser makes no sound until it has been touched, and a phone stops again when it sleeps.
for (const touch of ["click", "keydown"]) {
	addEventListener(
		touch,
		() => {
			audio ??= new AudioContext();
			if (audio.state !== "running") audio.resume().catch(() => {});
		},
		{ capture: true },
	);
}

/**
 * @param {string} name
 * @param {boolean} [buzz]
 */
export function sound(name, buzz) {
	const tune = TUNES[name];
	if (!tune || !audio || !isOn("sound")) return;
	if (buzz) navigator.vibrate?.(120);
	if (audio.state !== "running") return;
	for (const [i, note] of tune.notes.entries()) {
		const [start, length] = [audio.currentTime + i * tune.step, 3 * tune.step];
		const voice = new OscillatorNode(audio, { type: tune.wave, frequency: 261.63 * 2 ** (note / 12) });
		const volume = new GainNode(audio, { gain: 0 });
		volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.14, start + 0.008).exponentialRampToValueAtTime(0.001, start + length);
		voice.connect(volume).connect(audio.destination);
		voice.start(start);
		voice.stop(start + length);
	}
}
