// What the page says: to a screen reader, aloud, and for a moment on the screen.

import { isOn } from "./device.js";
import { sound } from "./sound.js";

const KEPT = 20;
/** How long a call waits for its chime, and how long a page that may not be allowed to speak waits for one that is. */
const CHIME = 450;
const DEFERENCE = 200;

// A browser looks for its voices only once it has been asked.
window.speechSynthesis?.getVoices();

/**
 * Each piece of news is a new element, so that it is read out even when it repeats the last.
 * @param {string[]} news
 * @param {boolean} called Whether it is being called aloud already.
 */
export function announce(news, called) {
	const log = document.getElementById("news");
	if (!log || news.length === 0) return;
	log.append(...news.map((text) => Object.assign(document.createElement("p"), { textContent: text })));
	while (log.childElementCount > KEPT) log.firstElementChild?.remove();
	if (!called) speak(news.join(" "));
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
function speak(text) {
	if (isOn("speech")) say(text);
}

/**
 * Speaks whether or not reading aloud is on.
 * @param {string} text
 * @param {string} [lang]
 */
export function say(text, lang = document.documentElement.lang) {
	if (!window.speechSynthesis) return;
	// The voice must not fall behind the game.
	if (speechSynthesis.pending) hush();
	const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang });
	speechSynthesis.speak(utterance);
	return utterance;
}

export function hush() {
	window.speechSynthesis?.cancel();
}

/** @type {Set<string>} */
const complaints = new Set();

/** @param {string} [text] */
function complainOnce(text = "") {
	if (!complaints.has(text)) toast(text);
	complaints.add(text);
}

/** Lets go of the last call, so that it can be made again if it is taken back. */
let release = () => {};

/**
 * Calls a page's data-calls element aloud, if it is new, unless another window of this browser has it in hand.
 * @param {HTMLElement | null} element
 * @param {boolean} isNew
 * @param {string} game
 * @returns {boolean} Whether this window or another is to.
 */
export function callOut(element, isNew, game) {
	if (!element || isNew) release();
	if (!element || !isNew || !isOn("calls")) return false;
	const over = new Promise((resolve) => {
		release = () => resolve(undefined);
	});
	const call = () => {
		sound("chime");
		setTimeout(() => element.isConnected && isOn("calls") && sayCall(element), CHIME);
		return over;
	};
	// A plain address on a home network has no locks.
	const bid = () => (navigator.locks ? navigator.locks.request(`${game} ${element.id}`, { ifAvailable: true }, (lock) => lock && call()) : call());
	if (navigator.userActivation?.hasBeenActive === false) setTimeout(bid, DEFERENCE);
	else bid();
	return true;
}

/** @param {HTMLElement} element */
function sayCall({ lang, dataset }) {
	/** @param {string} tag */
	const language = (tag) => tag.toLowerCase().split(/[-_]/)[0];
	const wanted = lang || document.documentElement.lang;
	if (!window.speechSynthesis?.getVoices().some((voice) => language(voice.lang) === language(wanted))) return complainOnce(dataset.lacking);
	const utterance = say(dataset.says ?? "", wanted);
	if (utterance) utterance.onerror = ({ error }) => error === "not-allowed" && complainOnce(dataset.untouched);
}
