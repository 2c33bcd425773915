// A game's page: sends what is pressed, and shows what comes back.

import { showDevice } from "./device.js";
import { keepFocus } from "./focus.js";
import { showKeys } from "./keys.js";
import { Line } from "./line.js";
import { patch } from "./patch.js";
import { sound } from "./sound.js";
import { announce, callOut, say, toast } from "./voice.js";

/** How many of the last seconds stand out, of a turn or before the next game. */
const LAST_SECONDS = 10;

/** @param {HTMLElement} play */
export function follow(play) {
	const down = document.getElementById("down");
	const line = new Line(address, show, (isDown) => down?.toggleAttribute("hidden", !isDown));
	/** @type {WeakSet<Element>} */
	const seen = new WeakSet();
	let auto = { key: "", timer: 0 };
	let clock = 0;
	/** @type {string[]} The move that has yet to be answered, and any that have been pressed since. */
	let pressed = [];
	let lastTap = { x: 0, y: 0, at: -Infinity };
	react(true);
	stayAwake();

	function address() {
		const url = new URL(location.href);
		url.protocol = url.protocol.replace("http", "ws");
		url.hash = "";
		url.searchParams.set("game", play.dataset.game ?? "");
		// Other people's wrong codes then cannot keep this page from coming back.
		if (play.dataset.invitation) url.searchParams.set("invitation", play.dataset.invitation);
		url.searchParams.set("root", new URL(document.documentElement.dataset.root ?? "", location.href).href);
		return url;
	}

	/**
	 * @param {string} html
	 * @param {boolean} first
	 * @param {boolean} answered
	 */
	function show(html, first, answered) {
		const parsed = document.createElement("template");
		parsed.innerHTML = html;
		const next = parsed.content.firstElementChild;
		if (!(next instanceof HTMLElement)) return;
		const { ended, go, version, turn, look } = next.dataset;
		if (ended !== undefined) line.end();
		if (go) return location.assign(go);
		// The server has been upgraded, or the table has gone on to another game, and so this page has the wrong styles.
		if (version && (version !== document.documentElement.dataset.version || look !== play.dataset.look)) return location.reload();
		if (turn !== undefined && play.dataset.turn === undefined) sound("chime", true);
		keepFocus(play, () => patch(play, next));
		react(first);
		if (!answered) return;
		const enabled = [...play.querySelectorAll(/** @type {"button"} */ ("[name=move]:enabled"))].map((button) => button.value);
		pressed = pressed.slice(1).filter((move) => enabled.includes(move));
		if (pressed.length > 0) send([["move", pressed[0]]]);
	}

	/**
	 * Does what the page as it now stands asks for.
	 * @param {boolean} quietly
	 */
	function react(quietly) {
		document.title = play.dataset.title ?? document.title;
		showDevice();
		showKeys();
		// A game that is over gives way to a new one at its plain address, but a reload should not lose the result.
		if (!play.dataset.invitation && play.dataset.game) {
			const search = play.matches(".over") ? `?game=${play.dataset.game}` : "";
			if (location.search !== search) history.replaceState(null, "", location.pathname + search);
		}
		const call = play.querySelector(/** @type {"p"} */ ("[data-calls]"));
		const called = callOut(call, call !== null && !quietly && !seen.has(call), play.dataset.game ?? "");
		for (const element of play.querySelectorAll(/** @type {"div"} */ ("[data-sound], [data-shows], [data-says]"))) {
			if (seen.has(element)) continue;
			seen.add(element);
			if (element === call) continue;
			if (element.dataset.shows) element.querySelector("dialog")?.showModal();
			else if (element.dataset.says) say(element.dataset.says);
			else if (!quietly) sound(element.dataset.sound ?? "");
		}
		const news = [...play.querySelectorAll("#told > :not([data-remark])")].map((told) => told.textContent ?? "");
		announce(news, called);
		for (const remark of play.querySelectorAll("#told > [data-remark]")) toast(remark);
		pressInTime();
		countDown();
	}

	function pressInTime() {
		const find = () => play.querySelector(/** @type {"button"} */ ("[data-auto]:enabled"));
		const button = find();
		const key = button ? `${play.dataset.game} ${button.dataset.at ?? play.dataset.at} ${button.value} ${button.dataset.auto}` : "";
		if (key === auto.key) return;
		clearTimeout(auto.timer);
		const press = () => {
			auto.key = "";
			const { name, value } = find() ?? {};
			if (name && value) send([[name, value]]);
		};
		auto = { key, timer: button ? setTimeout(press, Number(button.dataset.auto)) : 0 };
	}

	function countDown() {
		clearInterval(clock);
		const timer = document.getElementById("timer");
		if (!timer) return;
		const ends = performance.now() + Number(timer.dataset.left);
		const tick = () => {
			const left = Math.ceil((ends - performance.now()) / 1000);
			timer.textContent = left < 100 ? String(left) : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
			timer.hidden = left < 1;
			timer.classList.toggle("soon", left <= LAST_SECONDS);
		};
		tick();
		clock = setInterval(tick, 250);
	}

	/** @param {string[][]} fields */
	function send(fields) {
		// A hint or a refusal was about the last thing to be done.
		document.getElementById("toast")?.replaceChildren();
		line.send(String(new URLSearchParams([...fields, ["at", play.dataset.at ?? ""]])));
	}

	/**
	 * The second tap of two may land after the answer to the first, so the position alone cannot tell. iOS does not count taps.
	 * @param {MouseEvent} event
	 */
	function isSecondTap(event) {
		const { x, y, timeStamp: at } = event;
		const touch = event instanceof PointerEvent && event.pointerType === "touch";
		const again = touch && event.detail === 1 && at - lastTap.at < 250 && Math.hypot(x - lastTap.x, y - lastTap.y) < 20;
		if (!again) lastTap = { x, y, at };
		return again || event.detail === 2;
	}

	play.addEventListener("click", (event) => {
		const button = event.target instanceof Element ? event.target.closest("button") : null;
		if (button?.dataset.says) {
			if (window.speechSynthesis?.getVoices().length) say(button.dataset.says);
			else toast(button.dataset.lacking ?? "");
		}
		if (!button?.name || (button.form && button.name === "verb")) return;
		event.preventDefault();
		if (isSecondTap(event) || (button.dataset.sure && !confirm(button.dataset.sure))) return;
		// Behind an open dialog, a screen reader would not be told the answer.
		if (button.name === "question") closeDialogs();
		if (button.name !== "move") return send([[button.name, button.value]]);
		if (!button.hasAttribute("aria-pressed")) button.closest("dialog")?.close();
		// Letters can be typed faster than a slow network answers, so each waits its turn.
		if (!pressed.includes(button.value) && pressed.push(button.value) === 1) send([["move", button.value]]);
	});

	play.addEventListener("change", ({ target }) => {
		const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
		if (isField && target.name && !target.form) send([[target.name, target.value]]);
	});

	play.addEventListener("submit", (event) => {
		const form = event.target;
		if (!(form instanceof HTMLFormElement) || form.hasAttribute("action")) return;
		event.preventDefault();
		const verb = form.querySelector(/** @type {"button"} */ ("button[name=verb]"));
		for (const blank of form.querySelectorAll("[data-unticked]")) blank.toggleAttribute("disabled", blank.matches(":checked + *"));
		const fields = [...new FormData(form, event.submitter ?? verb)];
		send(fields.map(([name, value]) => [name, String(value).slice(0, 300)]));
		form.reset();
		// The form's own dialog may have been opened from another.
		if (form.closest("dialog")) closeDialogs();
	});

	function closeDialogs() {
		for (const dialog of play.querySelectorAll("dialog")) dialog.close();
	}
}

/** Keeps the screen on while a game is in sight. A plain address on a home network cannot. */
function stayAwake() {
	const ask = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
	document.addEventListener("visibilitychange", ask);
	ask();
}
