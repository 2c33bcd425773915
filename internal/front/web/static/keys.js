// The keyboard, beyond Tab and Enter.

/** Whether the focus is where it is only because something was clicked. */
let pointed = false;

export function listenToKeys() {
	document.addEventListener("pointerdown", () => {
		pointed = true;
	});
	document.addEventListener("keydown", (event) => {
		const { key, target } = event;
		if (key === "Tab") pointed = false;
		if (event.ctrlKey || event.metaKey || !(target instanceof HTMLElement)) return;
		if (target.matches("input:not([type=checkbox]), textarea, select")) return;
		if (event.altKey) return ask(event);
		const ownKey = key === "Enter" || (key === " " && !pointed);
		if (ownKey && target.matches("button, a, input, summary")) return;
		const pressed = buttonFor(key);
		if (pressed) {
			event.preventDefault();
			// Some browsers would press what has the focus too, as Space comes up.
			if (key === " " && target.matches("button")) target.blur();
			if (!event.repeat || key.startsWith("Arrow")) pressed.click();
		} else if (target.matches("#scene button") && (key === "ArrowLeft" || key === "ArrowRight")) {
			const buttons = inSight("button:enabled").filter((button) => button.closest("#scene"));
			buttons.at((buttons.indexOf(target) + (key === "ArrowLeft" ? -1 : 1)) % buttons.length)?.focus();
			pointed = false;
		}
	});
}

/**
 * Alt and a digit ask for a fact. The key's place is what counts, since with Alt a Mac types something else.
 * @param {KeyboardEvent} event
 */
function ask(event) {
	const shortcut = event.code.replace("Digit", "Alt+");
	const button = document.querySelector(/** @type {"button"} */ (`[name=question][aria-keyshortcuts="${shortcut}"]`));
	if (!button) return;
	event.preventDefault();
	if (!event.repeat) button.click();
}

/** @param {string} selector */
function inSight(selector) {
	const within = document.querySelector("dialog[open]") ?? document;
	return [...within.querySelectorAll(selector)].filter((e) => e instanceof HTMLElement).filter((e) => e.getClientRects().length);
}

/** @param {string} key */
function buttonFor(key) {
	const keyed = inSight("[data-key]:not(:disabled)");
	/** @param {string} name */
	const find = (name) => keyed.find((e) => e.dataset.key?.toLowerCase().split(" ").includes(name.toLowerCase()));
	// A letter with an accent falls back on the plain one, unless it has a key of its own that is spent.
	const plain = document.getElementById(`key-${key.toLowerCase()}`) ? key : key.normalize("NFD").replace(/\p{M}/gu, "");
	return find(key === " " ? "Space" : key) ?? find(plain);
}

/** Tells a screen reader of each button's keys, unless the button is named for its key. */
export function showKeys() {
	for (const button of document.querySelectorAll(/** @type {"button"} */ ("button[data-key]"))) {
		if (button.dataset.key !== button.value) button.setAttribute("aria-keyshortcuts", button.dataset.key ?? "");
	}
}
