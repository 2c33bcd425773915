// The switches that belong to a device and not to a player.

import { sound } from "./sound.js";
import { hush, say, toast } from "./voice.js";

/** @type {Record<string, boolean>} */
const switches = { sound: true, speech: false, calls: true };

function load() {
	try {
		Object.assign(switches, JSON.parse(localStorage.getItem("parlour") ?? "{}"));
	} catch {
		// A browser may keep nothing, and then they last as long as the page.
	}
}

load();
// A caller's page and the hall's display are two windows of one device.
addEventListener("storage", () => {
	load();
	showDevice();
});

/** @param {string} name */
export function isOn(name) {
	return switches[name] === true;
}

/** @param {HTMLElement} button One with data-device. */
export function toggle(button) {
	const { device: name = "", lacking } = button.dataset;
	switches[name] = !isOn(name);
	showDevice();
	if (name === "sound") sound("good");
	else if (!isOn(name)) hush();
	else {
		// iOS lets a page speak only once it has done so in answer to a tap. Voices may come late, or never.
		say((document.getElementById(`label-${name}`) ?? button).textContent?.trim() ?? "");
		setTimeout(() => window.speechSynthesis?.getVoices().length || toast(lacking ?? ""), 1000);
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
