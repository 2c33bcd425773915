// Keeps a keyboard's or a screen reader's place when what had the focus goes, or can no longer be pressed.

const USABLE = "button[name]:enabled, button[data-opens]:enabled, input:enabled, a[href]";

/**
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function keepFocus(root, change) {
	const had = document.activeElement;
	const siblings = had?.parentElement ? [...had.parentElement.children] : [];
	const inside = had instanceof HTMLElement && root.contains(had);
	change();
	if (!inside || document.querySelector("dialog[open]")) return;
	// The status holds the focus while there is nothing to press.
	const resting = had.id === "status" || had.id === "scene";
	if (!resting && document.activeElement === had && !had.matches(":disabled")) return;
	const after = siblings.indexOf(had);
	const neighbours = resting || root.querySelector("#again") ? [] : [...siblings.slice(after), ...siblings.slice(0, after).reverse()];
	const move = had.getAttribute("value") ?? "";
	const choices = [
		resting ? null : document.getElementById(had.id),
		// Only a neighbour of the same sort will do, such as the next letter or card.
		...neighbours.filter((other) => other.classList[0] === had.classList[0] && other.getAttribute("value")?.length === move.length),
		...root.querySelectorAll("[data-first]"),
	];
	const next = choices.find((e) => e?.isConnected && e.matches(USABLE) && e.getClientRects().length);
	// It never falls on "Play again", where a key that was meant for the game would dismiss the result.
	const place = next instanceof HTMLElement ? next : (document.getElementById("status") ?? document.getElementById("scene"));
	place?.focus({ preventScroll: true });
}
