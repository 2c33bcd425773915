import { showDevice, toggle } from "./device.js";
import { softenForms } from "./forms.js";
import { listenToKeys } from "./keys.js";
import { follow } from "./play.js";
import { toast } from "./voice.js";

/** What is pressed on any page, with no need of the server. */
document.addEventListener("click", ({ target }) => {
	if (!(target instanceof Element)) return;
	// A click on a dialog itself is on the backdrop, since its sheet fills it.
	if (target instanceof HTMLDialogElement || target.closest("[data-closes]")) target.closest("dialog")?.close();
	const button = target.closest("button");
	const { opens, device, copies, done, fullscreen } = button?.dataset ?? {};
	const named = document.getElementById(opens ?? copies ?? "");
	if (named instanceof HTMLDialogElement) {
		named.showModal();
		named.querySelector(/** @type {"input"} */ ("[data-key], textarea, input[name]"))?.focus();
	}
	if (copies && named) {
		if (named instanceof HTMLInputElement) named.select();
		else getSelection()?.selectAllChildren(named);
		// The newer clipboard is missing at a plain address on a home network.
		if (document.execCommand("copy")) toast(done ?? "");
	}
	if (button && device) toggle(button);
	if (fullscreen !== undefined) {
		(document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(() => {});
	}
});

showDevice();
softenForms();
listenToKeys();
const play = document.getElementById("play");
if (play) follow(play);
