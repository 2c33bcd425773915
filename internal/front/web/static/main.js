import { showDevice, toggle } from "./device.js";
import { softenForms } from "./forms.js";
import { follow } from "./play.js";
import { toast } from "./voice.js";

/** What is pressed on any page, with no need of the server. */
document.addEventListener("click", ({ target }) => {
	if (!(target instanceof Element)) return;
	// A click on a dialog itself is on the backdrop, since its sheet fills it.
	if (target instanceof HTMLDialogElement || target.closest("[data-closes]")) target.closest("dialog")?.close();
	const { opens, device, copies, done, fullscreen } = target.closest("button")?.dataset ?? {};
	const named = document.getElementById(opens ?? copies ?? "");
	if (named instanceof HTMLDialogElement) named.showModal();
	if (named instanceof HTMLInputElement) {
		named.select();
		// The newer clipboard is missing at a plain address on a home network.
		if (document.execCommand("copy")) toast(done ?? "");
	}
	if (device) toggle(device, target.closest("button")?.dataset.lacking ?? "");
	if (fullscreen !== undefined) {
		(document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(() => {});
	}
});

/** A key presses whatever has it as its data-key, unless it is being typed or is a control's own. */
document.addEventListener("keydown", (event) => {
	const { key, target } = event;
	if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
	if (target.matches("input:not([type=checkbox]), textarea, select")) return;
	if ((key === " " || key === "Enter") && target.matches("button, a, input")) return;
	const within = document.querySelector("dialog[open]") ?? document;
	const keyed = [...within.querySelectorAll(/** @type {"button"} */ ("[data-key]:not(:disabled)"))].filter((e) => e.getClientRects().length);
	/** @param {string} name */
	const find = (name) => keyed.find((e) => e.dataset.key?.toLowerCase().split(" ").includes(name.toLowerCase()));
	// A letter with an accent falls back on the plain one.
	const pressed = find(key === " " ? "Space" : key) ?? find(key.normalize("NFD").replace(/\p{M}/gu, ""));
	if (!pressed) return;
	event.preventDefault();
	if (!event.repeat || key.startsWith("Arrow")) pressed.click();
});

showDevice();
softenForms();
const play = document.getElementById("play");
if (play) follow(play);
