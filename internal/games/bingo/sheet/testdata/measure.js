// measure replaces the page with a report of whatever does not fit its place,
// and of any of wholeWords (separated by "|") that was split across lines.
// biome-ignore lint/correctness/noUnusedVariables: the test adds the call.
function measure(wholeWords) {
	const whole = new Set(wholeWords.split("|"));
	const problems = new Set();
	const cards = document.querySelectorAll(".card");
	for (const card of cards) {
		const piece = card.closest(".piece");
		const party = piece.querySelector(".party").textContent;
		const report = (what) => problems.add(`${party}: ${what}`);
		if (overflows(card, card.parentNode)) report("the card overflows its cut lines");
		if (overflows(card.parentNode, piece) || overflows(piece, card.closest(".page"))) report("the card overflows its page");
		for (const label of [...card.querySelectorAll("h2, h3, p, b:not(.headings b), li"), ...piece.querySelectorAll(":scope > header > *")]) {
			const text = label.textContent;
			if (overflows(label, label.parentNode)) report(`${text} overflows`);
			if (label.matches(".squares p") && whole.has(text) && splitsAWord(label.firstChild)) report(`${text} is split`);
		}
	}
	const pre = document.createElement("pre");
	pre.textContent = [...problems, `measured ${cards.length} cards`].join("\n");
	document.body.replaceChildren(pre);
}

function overflows(inner, outer) {
	const a = inner.getBoundingClientRect(), b = outer.getBoundingClientRect();
	const spill = Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom);
	return spill > 0.5 || inner.scrollWidth > inner.clientWidth + 1;
}

function splitsAWord(textNode) {
	return [...textNode.data.matchAll(/\S+/g)].some((word) => {
		const range = new Range();
		range.setStart(textNode, word.index);
		range.setEnd(textNode, word.index + word[0].length);
		return new Set([...range.getClientRects()].map((line) => line.top)).size > 1;
	});
}
