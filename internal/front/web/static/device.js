// The switches that belong to a device and not to a player.

import { sound } from "./sound.js";
import { speak, toast } from "./voice.js";

/** @type {Record<string, boolean>} */
const switches = { sound: true, speech: false };

try {
	Object.assign(switches, JSON.parse(localStorage.getItem("parlour") ?? "{}"));
} catch {
	// A browser may keep nothing, and then they last as long as the page.
}

/** @param {string} name */
export function isOn(name) {
	return switches[name] === true;
}

/**
 * @param {string} name
 * @param {string} lacking What to say if the device has no voice.
 */
export function toggle(name, lacking) {
	switches[name] = !isOn(name);
	showDevice();
	if (name === "sound") sound("good");
	// iOS lets a page speak only once it has done so in answer to a tap. Voices may come late, or never.
	if (name === "speech" && isOn(name)) {
		speak(document.getElementById("label-speech")?.textContent ?? "");
		setTimeout(() => window.speechSynthesis?.getVoices().length || toast(lacking), 1000);
	}
	try {
		localStorage.setItem("parlour", JSON.stringify(switches));
	} catch {
		// The same.
	}
}

export function showDevice() {
	for (const button of document.querySelectorAll("[data-device]")) {
		button.setAttribute("aria-pressed", String(isOn(button.getAttribute("data-device") ?? "")));
	}
}
