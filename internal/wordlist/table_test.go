package wordlist

import "testing"

var tableLists = []reading{
	{name: "German", file: "Hinweis;Wort\r\n\"Autos; Busse\";Straße\r\n;\r\n", want: "Straße=Autos; Busse", format: "CSV with semicolons", note: "none"},
	{name: "Spanish", file: "Nº\tDefinición\tTérmino\n1\tMaúlla\tgato", want: "gato=Maúlla", note: "none"},
	{name: "French", file: ",,\n,Mots,Indices\n,chat,Il miaule", want: "chat=Il miaule", note: "none"},
	{name: "declared", file: "sep=;\nWORD;HINT\ncomet;Icy, with a tail\n7;x", want: "comet=Icy, with a tail", skipped: "4 has no letter to guess"},
	{name: "titles", file: "Vocabulary,Week 3,\nName:,Ada,\n,,\n#,Clue,Spelling word\n1,\"Water as\na gas\",vapour\n2,Hot rock,\n", want: "vapour=Water as a gas", skipped: "7 has a clue but no word"},
	{name: "questions", file: "Question,Answer\nWho swims?,otter", want: "otter=Who swims?"},
	{name: "languages", file: "Spanish,English\ngato,cat", want: "gato=cat", note: "--word-column"},
	{name: "half a header", file: "Animal,Clue\notter,It swims", want: "otter=It swims", note: "the header"},
	{name: "a header again", file: "Word,Clue\notter,sleek\nWord,Clue\nvole,small", want: "otter=sleek | vole=small"},
	{name: "a header astray", file: "otter,sleek\nWord,Clue\nvole,small", want: "vole=small", skipped: "1 is above the header"},
	{name: "words side by side", file: "Word,Clue,Word,Clue\notter,sleek,vole,small", want: "otter=sleek", note: "unused"},
	{name: "no header", file: "River life\nheron,A wading bird\nvole\nword,A unit of speech", want: "heron=A wading bird | vole | word=A unit of speech", note: "column 1"},
	{name: "no header, clues first", file: "Q1,Birds,A tall wading bird,heron\nQ2,Birds,A small brown bird,wren", want: "heron=A tall wading bird | wren=A small brown bird"},
	{name: "typed by hand", file: "heron, A wading bird\notter, sleek, with 1,000 hairs", want: "heron=A wading bird | otter=sleek, with 1,000 hairs", note: "--clue-column none"},
	{name: "an unclosed quote", file: "otter,\"sleek\nvole,small\n12,x\nnewt,\"a, b\"", want: `otter="sleek | vole=small | newt=a, b`, skipped: "3 has no letter to guess"},
	{name: "Quizlet", file: "el río\triver; stream\nhola\t\"hi\" to a friend", want: `el río=river; stream | hola="hi" to a friend`, format: "Quizlet"},
	{name: "Quizlet with phrases", file: "de vez en cuando al día\tsometimes\nhoy\ttoday", want: "de vez en cuando al día=sometimes | hoy=today"},
	{name: "two stray quotes", file: "otter\t\"sleek\nruler\t12\"\nvole\tsmall", want: "otter=sleek ruler 12 | vole=small", note: "stray quote"},
	{name: "few clues", file: "otter,sleek\nvole\nnewt\nwren", want: "otter=sleek | vole | newt | wren"},
	{name: "languages as entries", file: "perro,dog\nespañol,Spanish\ngato,cat", want: "perro=dog | español=Spanish | gato=cat"},
	{name: "Markdown", file: "| Word | Clue |\n|---|---|\n| otter | sleek |", want: "otter=sleek"},
	{name: "a formula's error", file: "Word,Clue\n#N/A,x\n# comment\notter,#REF!", want: "otter", skipped: "2 holds a formula's error"},
	{name: "by name", file: "Tier,Farbe,Ort\nOtter,braun,Fluss", options: ReadOptions{WordColumn: "ort", ClueColumn: "Tier"}, want: "Fluss=Otter", note: "none"},
	{name: "by letter and number", file: "otter,brown,river", options: ReadOptions{WordColumn: "c", ClueColumn: "2"}, want: "river=brown", note: "none"},
	{name: "no clues", file: "Word,Clue\notter,sleek", options: ReadOptions{ClueColumn: "none"}, want: "otter"},
	{name: "phrases as columns", file: "ice cream, cold\nhot dog, warm", options: ReadOptions{WordColumn: "1"}, want: "ice cream=cold | hot dog=warm"},
	{name: "no such column", file: "Word,Clue\notter,sleek", options: ReadOptions{WordColumn: "Beast"}, refusal: `no column "Beast"; give --word-column a number from 1 to 2`},
}

func TestTables(t *testing.T) { checkReadings(t, tableLists) }

var exportedLists = []reading{
	{
		name: "Anki", file: "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#a1;French;<b>sel</b>[sound:s.mp3];\"salt&nbsp;&amp;<br>more\"\nb2;French;\"<img src=\"\"x.png\"\">\";picture",
		want: "sel=salt & more", skipped: "6 has a clue but no word", format: "Anki",
	},
	{name: "Anki without headers", file: "<div>sel</div>\tsalt\neau\twater", want: "sel=salt | eau=water"},
	{name: "Anki cloze", file: "#html:false\nThe {{c1::Nile::river}} is in {{c2::Egypt}}\t", want: "Nile=The ___ is in Egypt"},
	{name: "Anki cloze within a cloze", file: "#html:true\n{{c1::pine {{c2::marten}}}} climbs\t\nA {{c1,2::heron}} wades\t", want: "pine marten=___ climbs | heron=A ___ wades"},
	{name: "Anki markup", file: "#separator:tab\n<h2>otter</h2>\t<style>b{}</style>sleek\n# week two\nvole<o:p></o:p><!--x-->\tto dig <something>", want: "otter=sleek | vole=to dig <something>"},
	{name: "Anki saved by a spreadsheet", file: "#separator:comma,,\n#tags column:3,,\notter,sleek,x", want: "otter=sleek", format: "Anki"},
	{name: "Anki with no separator", file: "#html:false\notter;sleek\nvole;small", want: "otter=sleek | vole=small"},
	{name: "not HTML", file: "rock&reggae,a < b\nR&D,x<y", want: "rock&reggae=a < b | R&D=x<y"},
	{name: "JSON strings", file: `["otter", "a - b", 7]`, want: "otter | a - b", skipped: "3 has no letter to guess", format: "JSON", note: "none"},
	{name: "JSON records", file: `[{"id": 1, "hint": ["Sleek", "Wet"], "word": "otter"}, {"word": "vole", "more": {}}]`, want: "otter=Sleek | vole", note: "none"},
	{name: "JSON records with unknown keys", file: `[{"sv": "räv", "en": "fox"}]`, want: "räv=fox", note: "--word-column"},
	{name: "JSON that was pasted", file: "// mine\n```json\n[\"otter\"]\n```\n", want: "otter", format: "JSON"},
	{name: "JSON Lines", file: "{\"word\": \"fig\"}\n{\"word\": \"lime\"}\n", want: "fig | lime"},
	{name: "JSON pairs", file: `[["gato", "cat"], ["perro", null]]`, want: "gato=cat | perro"},
	{name: "JSON keys", file: `{"gato": "cat", "perro": "dog"}`, want: "gato=cat | perro=dog"},
	{name: "JSON keys of records", file: `{"gato": {"level": 1, "meaning": "cat"}}`, want: "gato=cat"},
	{name: "JSON lists", file: `{"title": "x", "birds": ["wren"], "fish": ["cod"]}`, want: "wren", note: `--sheet chooses "birds" or "fish"`},
	{name: "a checklist", file: "[ ] otter\n[x] vole", want: "otter | vole"},
	{name: "hunspell", file: "4\n\tA comment\nlantern/MS\nand\\/or\nquill po:noun\n1/n", want: "lantern | and/or | quill", skipped: "6 has no letter to guess", format: "hunspell"},
	{name: "KVTML 1", file: "<kvtml>\n<e><o>ørn</o><t>R & R</t></e>\n<e><o>12</o></e></kvtml>", want: "ørn=R & R", skipped: "3 has no letter to guess", format: "KVTML 1"},
	{name: "KVTML 2", file: kvtml2, want: "björn=Sover | räv=fox", format: "KVTML 2"},
	{name: "KVTML's second language", file: kvtml2, options: ReadOptions{WordColumn: "2"}, want: "bear=björn | fox=räv"},
	{name: "KVTML mislabelled", file: savedAs("latin1", kvtml2), want: "björn=Sover | räv=fox", note: "--encoding"},
	{name: "KVTML labelled", file: savedAs("koi8-r", `<?xml version="1.0" encoding="KOI8-R"?><kvtml><e><o>чайка</o></e></kvtml>`), want: "чайка", note: "none"},
	{name: "KVTML cut short", file: "<kvtml>\n<e><o>ørn", refusal: "damaged on line 2"},
}

const kvtml2 = `<?xml version="1.0" encoding="UTF-8"?>
<kvtml version="2.0"><entries>
<entry id="0"><translation id="0"><text>björn</text><comment>Sover</comment></translation><translation id="1"><text>bear</text></translation></entry>
<entry id="1"><translation id="1"><text>fox</text></translation><translation id="0"><text>räv</text></translation></entry>
</entries><lessons><container><entry id="0"/></container></lessons></kvtml>`

func TestOtherProgramsExports(t *testing.T) { checkReadings(t, exportedLists) }
