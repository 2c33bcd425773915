package wordlist

import "testing"

const fourAnimals = "otter,sleek\nvole,small\nnewt,damp\nwren,tiny"

const fourEntries = "otter=sleek | vole=small | newt=damp | wren=tiny"

var headedLists = []reading{
	{name: "languages in English", file: "English,Chinese (simplified)\nladder,梯子", want: "ladder=梯子", note: "--header no"},
	{name: "languages in Russian", file: "английский;русский\ncat;кошка", want: "cat=кошка", note: "--header no"},
	{name: "languages in their own names", file: "Suomi\t日本語\nkissa\tねこ", want: "kissa=ねこ"},
	{name: "one language", file: "Svenska,Betydelse\nRäv,Fox\nSäl,Seal", want: "Räv=Fox | Säl=Seal"},
	{name: "a language over a list", file: "Spanish\ngato\nperro", want: "gato | perro"},
	{name: "a list of languages", file: "English,inglés\nFrench,francés\nGreek,griego", want: "English=inglés | French=francés | Greek=griego"},
	{name: "codes", file: "de,en-GB\nder Zaun,the fence", want: "der Zaun=the fence", note: "--header no"},
	{name: "short words", file: "el,he\nsi,if", want: "el=he | si=if"},
	{name: "another script", file: "ことば,いみ\n電車,train\n船,ship\n地下鉄,tube", want: "電車=train | 船=ship | 地下鉄=tube", note: "--header no"},
	{name: "text over numbers", file: "jargon,heard\ndeep dive,33\nquick win,26\nroad map,19", want: "deep dive | quick win | road map"},
	{name: "capitals over small letters", file: "Beast,Looks\n" + fourAnimals, want: fourEntries, note: "--header no"},
	{name: "a word over sentences", file: "Beast,Fact\nOtter,It swims well\nVole,It digs holes\nNewt,It likes ponds", want: "Otter=It swims well | Vole=It digs holes | Newt=It likes ponds"},
	{name: "a proper noun", file: "Nile,long\n" + fourAnimals, want: "Nile=long | " + fourEntries, note: "--header yes"},
	{name: "no sign of a header", file: "djur,ledtråd\n" + fourAnimals, want: "djur=ledtråd | " + fourEntries, note: "--header yes"},
	{name: "in doubt over a list", file: "Animals\notter\nvole", want: "Animals | otter | vole", note: "--header yes"},
	{name: "names that are words too", file: "front,back\nup,down", want: "up=down", note: "--header no"},
	{name: "a column for each week", file: "Week 1,Week 2\ncat,fig\ndog,oak\npig,elm", want: "cat=fig | dog=oak | pig=elm", note: "--word-column all"},
	{name: "a worksheet's blanks", file: "Name: ________\nDate: ________\n\n1. accident\n2. believe", want: "accident | believe", note: "none"},
	{name: "tables of different shapes", file: "|#|Word|Meaning|\n|-|-|-|\n|1|cat|a pet|\n\n|Verb|Meaning|\n|-|-|\n|run|go fast|", want: "cat=a pet | run=go fast"},
	{name: "yes", file: "Week 1\ndjur,ledtråd\n" + fourAnimals, options: ReadOptions{Header: "yes"}, want: fourEntries},
	{name: "yes, over a list", file: "Animals\notter\nvole", options: ReadOptions{Header: "YES"}, want: "otter | vole", note: "none"},
	{name: "yes, when it is known anyway", file: "Words\notter\nvole", options: ReadOptions{Header: "yes"}, want: "otter | vole"},
	{name: "no", file: "word,clue\nanswer,question", options: ReadOptions{Header: "no"}, want: "word=clue | answer=question"},
	{name: "no, over a list", file: "Words\notter\nWeek 2", options: ReadOptions{Header: "no"}, want: "Words | otter | Week 2", note: "none"},
	{name: "two Markdown tables", file: "# One\n|Beast|Looks|\n|-|-|\n|otter|sleek|\n\n# Two\n|Bird|Size|\n|:--|--:|\n|**wren**|tiny|", want: "otter=sleek | wren=tiny"},
	{name: "headings with slashes", file: "//Class/Fruit\n苹果\tpíngguǒ\n//Class/Travel\n火车\thuǒchē", want: "苹果=píngguǒ | 火车=huǒchē"},
}

func TestHeaders(t *testing.T) { checkReadings(t, headedLists) }

var dividedLists = []reading{
	{name: "padded bars", file: "der Löffel  | spoon\ndie Gabel   | fork", want: "der Löffel=spoon | die Gabel=fork"},
	{name: "spaced semicolons", file: "La manta ; blanket\nEl cajón ; drawer", want: "La manta=blanket | El cajón=drawer"},
	{name: "HTML between bars", file: "\"<font color=\"\"red\"\">la nube</font>\"|cloud\nel trueno|<b>thunder</b>", want: "la nube=cloud | el trueno=thunder"},
	{name: "bold words", file: "- **brisk:** quick and lively\n- **vast:** very large\n- **shy:** timid", want: "brisk=quick and lively | vast=very large | shy=timid", note: "none"},
	{name: "somebody's own", file: "Delta---low, wet land\nOxbow lake---a bend", want: "Delta=low, wet land | Oxbow lake=a bend", note: "--separator"},
	{name: "an arrow", file: "gato => cat\nperro => dog", want: "gato=cat | perro=dog"},
	{name: "a doubtful sign", file: "gato/cat\nperro/dog\npez/fish", want: "gato/cat | perro/dog | pez/fish", note: "--separator"},
	{name: "a sign that is named", file: "gato/cat\nperro/dog", options: ReadOptions{Separator: "/"}, want: "gato=cat | perro=dog"},
	{name: "a word that is named", file: "1. gato means cat", options: ReadOptions{Separator: " means "}, want: "gato=cat"},
	{name: "a space", file: "gato cat\nperro a big dog", options: ReadOptions{Separator: "space"}, want: "gato=cat | perro=a big dog"},
	{name: "spaces between words", file: "cat dog horse", options: ReadOptions{Separator: "space", WordColumn: "all"}, want: "cat | dog | horse"},
	{name: "one that is not there", file: "gato", options: ReadOptions{Separator: "/"}, want: "gato"},
	{name: "a tab", file: "a,b\tc\nd,e\tf", options: ReadOptions{Separator: "tab"}, want: "a,b=c | d,e=f"},
	{name: "none", file: "Word,Clue\n1. otter - sleek", options: ReadOptions{Separator: "none"}, want: "Word,Clue | otter - sleek"},
	{name: "counts", file: "river 90412\nice cream 45206\ncloud 30137", want: "river | ice cream | cloud", note: "--separator none"},
	{name: "another script after a space", file: "ice cream 冰淇淋\nable [ˈeɪbl] 能\nfig 无花果", want: "ice cream=冰淇淋 | able=[ˈeɪbl] 能 | fig=无花果", note: "--separator none"},
	{name: "pronunciations", file: "able\t/ˈeɪbl/\t能\nfig\t[fɪɡ]\t无花果", want: "able=能 | fig=无花果"},
	{name: "parts of speech", file: "abate (v.) to lessen\nabscond (v.) to leave\nacrid (adj.) bitter", want: "abate=(v.) to lessen | abscond=(v.) to leave | acrid=(adj.) bitter"},
	{name: "columns that repeat", file: "der,n.,Hund,dog\nder,n.,Tag,day\ndie,n.,Katze,cat", want: "Hund=dog | Tag=day | Katze=cat"},
	{name: "commas before a dash", file: "puella, puellae - girl\nrex, regis - king\net - and", want: "puella, puellae=girl | rex, regis=king | et=and"},
	{name: "years", file: "1066 - Hastings\n1415: Agincourt", want: "Hastings=1066 | Agincourt=1415"},
	{name: "numbers with dashes", file: "1 - otter - sleek\n2 - vole - small", want: "otter=sleek | vole=small", note: "none"},
	{name: "numbers with tabs", file: "1\totter - sleek\n2\tvole - small", want: "otter=sleek | vole=small", note: "none"},
	{name: "tags that are only spoken of", file: "Term,Definition\n<p>,paragraph\n<br>,break\nanchor,the <a> tag\nyes,a<b and b>c", want: "<p>=paragraph | <br>=break | anchor=the <a> tag | yes=a<b and b>c"},
	{name: "Markdown's marks", file: "- *fig* - a\n- `lime` - b\n- [[kiwi]] - c\n- [plum](x.md) - d", want: "fig=a | lime=b | kiwi=c | plum=d"},
	{name: "a separator that is on no line", file: "gato,cat", options: ReadOptions{Separator: ";"}, want: "gato,cat", note: "No line has"},
	{name: "a space before a long clue", file: "abate (v.) to lessen\nacrid (adj.) very bitter", options: ReadOptions{Separator: "space"}, want: "abate=(v.) to lessen | acrid=(adj.) very bitter"},
	{name: "names with numbers", file: "Apollo 11\nArea 51\nRoute 66", want: "Apollo 11 | Area 51 | Route 66"},
	{name: "not counts", file: "Apollo 11\nApollo 12\nApollo 13", want: "Apollo 11 | Apollo 12 | Apollo 13"},
	{name: "sentences with gaps", file: "borrow|May I ___ it\nborrow|We ___ books\nborrow|Never ___ more", want: "borrow=May I ___ it", skipped: "2 repeats line 1 | 3 repeats line 1"},
}

func TestSeparators(t *testing.T) { checkReadings(t, dividedLists) }

var forBingo = ReadOptions{ForBingo: true}

var bingoLists = []reading{
	{name: "any text", file: "56\n3/4\n-2\n🐶\n1.5\n★\n12 cm\n9 - 2\n10:30\n+", options: forBingo, want: "56 | 3/4 | -2 | 🐶 | 1.5 | ★ | 12 cm | 9 - 2 | 10:30 | +", note: "none"},
	{name: "no count", file: "3\n1/2\n3/4\nfree", options: forBingo, want: "3 | 1/2 | 3/4 | free"},
	{name: "measures", file: "1 o'clock\n2 o'clock\n3 o'clock", options: forBingo, want: "1 o'clock | 2 o'clock | 3 o'clock"},
	{name: "numbers on one line", file: "12, 3/4, -2, 56", options: forBingo, want: "12 | 3/4 | -2 | 56"},
	{name: "sums", file: "7 x 8 = 56\n9 - 2 = 7\n3) 8x7=56\n12 : 4 = 3\nhalf of 10 = 5", options: forBingo, want: "56=7 x 8=8x7 | 7=9 - 2 | 3=12 : 4 | 5=half of 10", note: "none"},
	{name: "numbers with their names", file: "10 - diez\n20 - veinte", options: forBingo, want: "10=diez | 20=veinte"},
	{name: "numbers that count", file: "1 - uno\n2 - dos", options: forBingo, want: "uno | dos", note: "--word-column 1"},
	{name: "numbers that are squares after all", file: "1 - uno\n2 - dos", options: ReadOptions{ForBingo: true, WordColumn: "1"}, want: "1=uno | 2=dos"},
	{name: "tables side by side", file: "1 x 2 = 2\t1 x 3 = 3\n2 x 2 = 4    2 x 3 = 6", options: forBingo, want: "2=1 x 2 | 3=1 x 3 | 4=2 x 2 | 6=2 x 3"},
	{name: "equations", file: "x - 1 = 9\nx + 2 = 5", options: forBingo, want: "9=x - 1 | 5=x + 2"},
	{name: "sums in words", file: "A dozen = 12\nSides of a square = 4", options: forBingo, want: "12=A dozen | 4=Sides of a square"},
	{name: "powers and keycaps", file: "10<sup>2</sup>\n#️⃣", options: forBingo, want: "10² | #️⃣"},
	{name: "thousands", file: "1,000\n2,500", options: forBingo, want: "1,000 | 2,500"},
	{name: "sums with commas", file: "1,000 + 1 = 1,001\n1,5 + 1 = 2,5\n1 + 0,5 = 1,5", options: forBingo, want: "1,001=1,000 + 1 | 2,5=1,5 + 1 | 1,5=1 + 0,5"},
	{name: "a sum among words", file: "cat\ndog\n7 x 8 = 56", options: forBingo, want: "cat | dog | 56=7 x 8"},
	{name: "answers first", file: "56 = 7 x 8\n7 = 9 - 2", options: forBingo, want: "56=7 x 8 | 7=9 - 2"},
	{name: "sums in columns", file: "7 x 8,56\n9 - 2,7", options: forBingo, want: "56=7 x 8 | 7=9 - 2"},
	{name: "sums between tabs", file: "7 x 8\t56\n9 - 2\t7", options: forBingo, want: "56=7 x 8 | 7=9 - 2"},
	{name: "sums as the user would have them", file: "7 x 8 = 56\n9 - 2 = 7", options: ReadOptions{ForBingo: true, WordColumn: "1"}, want: "7 x 8=56 | 9 - 2=7"},
	{name: "questions", file: "Question,Answer\nLegs on a spider,8\nArms on an octopus,8\nLegs on a spider,8", options: forBingo, want: "8=Legs on a spider=Arms on an octopus", skipped: "4 repeats line 2"},
	{name: "pictures", file: "Word,Clue\n🐶,dog\n🐱,cat", options: forBingo, want: "🐶=dog | 🐱=cat", note: "none"},
	{name: "numbered rows", file: "1,otter\n2,vole\n3,newt", options: forBingo, want: "otter | vole | newt"},
	{name: "named numbers", file: "Word,Clue\n1,one\n2,two", options: forBingo, want: "1=one | 2=two"},
	{name: "a named column is not swapped", file: "Word,Clue\n6,6 x 1\n12,6 x 2", refusal: "no line has a letter to guess"},
	{name: "sums are no secrets", file: "6 x 1 = 6\n6 x 2 = 12", refusal: "--bingo shows"},
}

func TestBingoTakesAnyText(t *testing.T) { checkReadings(t, bingoLists) }
