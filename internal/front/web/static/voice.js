// What the page says: to a screen reader, aloud, and for a moment on the screen.

import { isOn } from "./device.js";

const KEPT = 20;

/**
 * Each piece of news is a new element, so that it is read out even when it repeats the last.
 * @param {string[]} news
 */
export function announce(news) {
	const log = document.getElementById("news");
	if (!log || news.length === 0) return;
	log.append(...news.map((text) => Object.assign(document.createElement("p"), { textContent: text })));
	while (log.childElementCount > KEPT) log.firstElementChild?.remove();
	speak(news.join(" "));
}

/** @param {Element | string} remark */
export function toast(remark) {
	const toasts = document.getElementById("toast");
	const line = typeof remark === "string" ? Object.assign(document.createElement("p"), { textContent: remark }) : remark;
	const text = line.textContent ?? "";
	for (const old of [...(toasts?.children ?? [])].reverse().filter((other, i) => i > 0 || other.textContent === text)) old.remove();
	toasts?.append(line);
	setTimeout(() => line.remove(), 2500 + 60 * text.length);
	speak(text);
}

/** @param {string} text */
export function speak(text) {
	if (isOn("speech")) say(text);
}

/**
 * Speaks whether or not reading aloud is on.
 * @param {string} text
 */
export function say(text) {
	if (!window.speechSynthesis) return;
	// The voice must not fall behind the game.
	if (speechSynthesis.pending) speechSynthesis.cancel();
	speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: document.documentElement.lang }));
}
