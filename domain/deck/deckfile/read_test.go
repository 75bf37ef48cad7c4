package deckfile_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"cardroom/domain/deck"
	"cardroom/domain/deck/deckfile"
	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
	"cardroom/domain/words"
)

// spell writes a deck on one line: its categories, ↓ where lower wins, then its cards.
func spell(d *deck.Deck) string {
	var headings []string
	for _, category := range d.Categories {
		if category.LowerWins {
			category.Name += "↓"
		}
		headings = append(headings, category.Name)
	}
	parts := []string{strings.Join(headings, "/")}
	for _, card := range d.Cards {
		parts = append(parts, card.Name+": "+strings.Join(card.Labels(), "/"))
	}
	return strings.Join(parts, " | ")
}

func utf16(order unicode.Endianness, text string) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

const (
	plain    = "Size/Speed | Rex: 12/3 | Dodo: 1/2"
	plainCSV = "Name,Size,Speed\nRex,12,3\nDodo,1,2\n"
)

var goodFiles = []struct{ title, file, want, note string }{
	{"the classic format", "description Size Speed\nRex 12 3\nDodo 1 2", plain, ""},
	{"stray tabs among spaces", "description Size Speed\nRex\t12 3 \n  Dodo 1 \t2\n", plain, ""},
	{"tabs under a header of spaces", "Beast Size Speed\nRex\t12\t3\nDodo\t1\t2\nMoa\t2\t2", plain + " | Moa: 2/2", ""},
	{"commas", plainCSV, plain, ""},
	{"semicolons", "Name;Size;Speed\nRex;12;3\nDodo;1;2", plain, ""},
	{"tabs", "Name\tSize\tSpeed\nRex\t12\t3\nDodo\t1\t2", plain, ""},
	{"a Markdown table", "```\n| Name | Size | Speed |\n|---|--:|--:|\n| Rex | 12 | 3 |\n| Dodo | 1 | 2 |\n```", plain, ""},
	{"columns lined up with tabs", "Name\t\tSize\tSpeed\nRex\t\t\t12\t3\nDodo\t1\t\t2", plain, ""},
	{"columns lined up with spaces", "Ship       Top speed  Crew\nApollo 11  39         3\nVostok 1   28         1", "Top speed/Crew | Apollo 11: 39/3 | Vostok 1: 28/1", ""},
	{"Excel's separator line", "sep=;\nName;Size;Speed\nRex;12;3\nDodo;1;2", plain, ""},
	{"mixed line ends and blank lines", "\r\nName,Size,Speed\r\n\r\nRex,12,3\rDodo,1,2\n \n", plain, ""},
	{"empty rows and columns", ",,,,\n,Name,,Size,Speed,\n,Rex,,12,3,\n,,,,\n,Dodo,,1,2,", plain, ""},
	{"spaces round cells and quotes", "Name , Size, \"Speed\" \n \"Rex\" , 12 ,3\nDodo,\u00a01,\"2\"", plain, ""},
	{"a UTF-8 byte-order mark", "\ufeff" + plainCSV, plain, ""},
	{"little-endian UTF-16", utf16(unicode.LittleEndian, plainCSV), plain, ""},
	{"big-endian UTF-16", utf16(unicode.BigEndian, plainCSV), plain, ""},
	{"an accent after the first kilobyte", "Name,Size\n" + strings.Repeat("\n", 2000) + "Zoë,1\nRex,2", "Size | Zoë: 1 | Rex: 2", ""},
	{"a title", "Old animals,,\n\n" + plainCSV, plain, ""},
	{"a title with a comma", "Old, odd animals\nBeast,Size,Speed\nRex,12,3\nDodo,1,2", plain, "title"},
	{"a title as long as the header", "Very old animals\ndescription Size Speed\nRex 12 3\nDodo 1 2", plain, "title"},
	{"a title with numbers", "Top 10 of 2020\nBeast Size Speed\nRex 12 3\nDodo 1 2", plain, "title"},
	{"lines of remarks above the header", "Animals\nAuthor:,Ada\nCards:,2\n" + plainCSV, plain, "Line 2"},
	{"a comment line", "Name,Size,Speed\n# the big ones, 2 of them\nRex,12,3\nDodo,1,2", plain, "Line 2"},
	{"a comment that ends the header", "Name;Size;Speed # in km/h; roughly\nRex;12;3\nDodo;1;2", plain, "in km/h"},
	{"a # in headings and names", "Name,# of legs,Total # of wins\n#1 Fan,2,3\nRex,4,5", "# of legs/Total # of wins | #1 Fan: 2/3 | Rex: 4/5", ""},
	{"a repeated header", "Name,Size,Speed\nRex,12,3\nName,Size,Speed\nDodo,1,2", plain, "repeated"},
	{"a row of units", "Name,Size,Speed\n,m,km/h\nRex,12,3\nDodo,1,2", plain, "labels"},
	{"a row of totals", plainCSV + "Total,13,5", plain, "totals"},
	{"a card called Total", plainCSV + "Total,40,9", plain + " | Total: 40/9", "kept"},
	{"years for headings", "Name,2019,2020\nRex,12,3\nDodo,1,2", "2019/2020 | Rex: 12/3 | Dodo: 1/2", ""},
	{"a run of years for headings", "Beast,2019,2020\nRex,12,3\nDodo,1,2", "2019/2020 | Rex: 12/3 | Dodo: 1/2", ""},
	{"distances for headings", "Runner,100m,200m\nAda,11,23\nBo,12,25", "100m/200m | Ada: 11/23 | Bo: 12/25", ""},
	{"High and Low for headings", "City,High,Low\nOslo,20,-7\nRome,31,3", "High/Low | Oslo: 20/-7 | Rome: 31/3", ""},

	{"names in the last column", "Size,Speed,Description\n12,3,Rex\n1,2,Dodo", plain, ""},
	{"names without a heading", ",Size,Speed\nRex,12,3\nDodo,1,2", plain, ""},
	{"names after a column of kinds", "Diet,Beast,Size,Speed\nmeat,Rex,12,3\nmeat,Dodo,1,2", plain, `"Diet"`},
	{"names before a description", "Beast,Description,Size,Speed\nRex,Big,12,3\nDodo,Odd,1,2", plain, `"Description"`},
	{"names after row numbers", "#,Beast,Size,Speed\n1,Rex,12,3\n2,Dodo,1,2", plain, "numbers the rows"},
	{"names of digits alone", "Car,Size,Notes\n911,4,fast\n500,3,small", "Size | 911: 4 | 500: 3", "names"},
	{"names of digits under Name", "Size,Name\n4,911\n3,007", "Size | 911: 4 | 007: 3", ""},
	{"names of digits under Description", "Size,Description\n4,911\n3,500", "Size | 911: 4 | 500: 3", ""},
	{"marks out of ten", "Name,Fun\nA,7/10\nB,10/10", "Fun | A: 7/10 | B: 10/10", ""},
	{"names that look like measurements", "Size,Ship\n1,350r\n2,600i\n3,85X", "Size | 350r: 1 | 600i: 2 | 85X: 3", "names"},
	{"a first card called Title", "Word,Size\nTitle,5\nPage,4", "Size | Title: 5 | Page: 4", ""},
	{"a title over names that start with a number", "Soft drinks\nName,Fizz\n7 Up,3\n5 Alive,1", "Fizz | 7 Up: 3 | 5 Alive: 1", ""},
	{"repeated names", "Name,Size\nRex,1\nRex,2", "Size | Rex: 1 | Rex: 2", ""},
	{"names with quotes, commas and line breaks", "Name,Size\n\"Rex, \"\"King\"\"\",1\n\"Big\" Bill,2\n\"Two\nlines\",3", `Size | Rex, "King": 1 | "Big" Bill: 2 | Two lines: 3`, ""},
	{"classic names with spaces", "Name Size Speed\nSnow Leopard 2 8\n\"Apollo 11\" 9 9\nAudi 80 GL 4 7", "Size/Speed | Snow Leopard: 2/8 | Apollo 11: 9/9 | Audi 80 GL: 4/7", ""},
	{"a column of links", "Name,Picture,Size,Speed\nRex,https://example.com/1,12,3\nDodo,,1,2", plain, "links"},
	{"a column of dates", "Name,Size,Speed,Found\nRex,12,3,1902-08-12\nDodo,1,2,1598-09-20", plain, `"Found"`},
	{"dates before the names", "Found,Beast,Size,Speed\n1902-08-12,Rex,12,3\n1598-09-20,Dodo,1,2", plain, `"Found"`},
	{"notes on some rows only", "Name,Size,Speed,Notes\nRex,12,3,big\nDodo,1,2", plain, `"Notes"`},

	{"a row of higher and lower", "Name,Size,Speed\n,Higher,LOWER\nRex,12,3\nDodo,1,2", "Size/Speed↓ | Rex: 12/3 | Dodo: 1/2", ""},
	{"the same in the classic format", "Name Size Speed\nlower higher\nRex 12 3\nDodo 1 2", "Size↓/Speed | Rex: 12/3 | Dodo: 1/2", ""},
	{"the same with a label, at the end", plainCSV + "Wins,lower,", "Size↓/Speed | Rex: 12/3 | Dodo: 1/2", "not a card"},
	{"the same above the header", ",lower,higher\nBeast,Size,Speed\nRex,12,3\nDodo,1,2", "Size↓/Speed | Rex: 12/3 | Dodo: 1/2", ""},
	{"a heading that says lower wins", "Name,Lap (lower wins)\nA,1\nB,2", "Lap (lower wins)↓ | A: 1 | B: 2", ""},

	{"signs and decimals", "Name,X\nA,-0\nB,−2.5\nC,+.5\nD,(7)\nE,8-\nF,1.5E+3\nG,１２", "X | A: 0 | B: -2.5 | C: 0.5 | D: -7 | E: -8 | F: 1500 | G: 12", ""},
	{"decimal commas", "Name;X;Y\nA;1,5;1.234,5\nB;1,234;2.000", "X/Y | A: 1.5/1\u00a0234.5 | B: 1.234/2\u00a0000", "read as 2000"},
	{"decimal commas in the classic format", "Name X Y\nA 1,5 2,5\nB 3,5 4,5", "X/Y | A: 1.5/2.5 | B: 3.5/4.5", ""},
	{"commas on every line of a file of tabs", "Size\tName\n0\tRex, Jr\n0,01\tRex, Sr", "Size | Rex, Jr: 0 | Rex, Sr: 0.01", ""},
	{"decimal commas in quotes", "Name,X\nA,\"1,5\"\nB,\"1,234\"\nC,\"2,5\"", "X | A: 1.5 | B: 1.234 | C: 2.5", "read as 1.234"},
	{"a decimal mark that another column proves", "Name;X;Y\nA;1.234;0,5\nB;7;2,5", "X/Y | A: 1\u00a0234/0.5 | B: 7/2.5", "read as 1234"},
	{"thousands separators", "Name\tX\nA\t1,234,567\nB\t1,234\nC\t12\u202f345\nD\t1’000\nE\t1,23,456", "X | A: 1,234,567 | B: 1,234 | C: 12,345 | D: 1,000 | E: 123,456", "read as 1234"},
	{"thousands in a file of commas", "Name,X\nA,\"1,234\"\nB,950", "X | A: 1,234 | B: 950", "read as 1234"},
	{"three decimals in the classic format", "Name X\nA 1.234\nB 2", "X | A: 1.234 | B: 2", "read as 1.234"},
	{"very large numbers", "Name,X\nEarth,5.97e24\nMoon,7.3E+22", "X | Earth: 5.97e+24 | Moon: 7.3e+22", ""},
	{"shared units", "Name,W,P,S,V\nA,12 kg,$5,40%,3 m/s²\nB,7kg,-$2.50,5 %,0", "W/P/S/V | A: 12 kg/$5.00/40%/3 m/s² | B: 7 kg/-$2.50/5%/0 m/s²", ""},
	{"units in the classic format", "Name Weight Speed\nRex 12 kg 3\nDodo 1 kg 2", "Weight/Speed | Rex: 12 kg/3 | Dodo: 1 kg/2", ""},
	{"a unit and its plural", "Name,Age\nA,3 years\nB,1 year\nC,2 years", "Age | A: 3 years | B: 1 year | C: 2 years", ""},
	{"prices, thousands and years", "Name,Price,Size,Year\nA,£1.20,\"12,104\",1066\nB,£3,950,2001", "Price/Size/Year | A: £1.20/12,104/1066 | B: £3.00/950/2001", "read as 12104"},
	{"spellings of a unit", "Name,W,L,V\nA,3 kg,2 inches,5 km/h\nB,4 Kg,1 inch,6 KPH\nC,5 kilos,7 in.,7 km/h", "W/L/V | A: 3 kg/2 inches/5 km/h | B: 4 kg/1 inch/6 km/h | C: 5 kg/7 inches/7 km/h", ""},
	{"grams among kilograms", "Name,W,Age\nA,3 kg,2 years\nB,4 kg,18 months\nC,350 g,3 years", "W/Age | A: 3 kg/2 years | B: 4 kg/1.5 years | C: 0.35 kg/3 years", `"350 g" is converted to "kg"`},
	{"times", "Name,Mile,Lap,Race\nA,5:12,1:02.50,2:01:39\nB,75:03,0:58.31,10:00:00", "Mile/Lap/Race | A: 5:12/1:02.50/2:01:39 | B: 75:03/0:58.31/10:00:00", ""},
	{"times under and over an hour", "Name,Race\nA,59:30\nB,1:02:03", "Race | A: 0:59:30 | B: 1:02:03", "minutes and seconds"},

	{"row numbers after the names", "Name,#,Size,Speed\nRex,1,12,3\nDodo,2,1,2", plain, "numbers the rows"},
	{"the same under Number, sorted since", "Name,Size,Speed,Number\nRex,12,3,2\nDodo,1,2,1", plain, "numbers the rows"},
	{"IDs that do not count", "ID,Beast,Size,Speed\n407,Rex,12,3\n31,Dodo,1,2", plain, "numbers the rows"},
	{"a Number that does not count", "Name,Number\nRex,7\nDodo,23", "Number | Rex: 7 | Dodo: 23", ""},
	{"countries' codes before the names", "ISO,Land,Size\nFR,France,5\nDE,Germany,3", "Size | France: 5 | Germany: 3", `"ISO": left out`},
	{"a quartet's codes before the names", "Card,Beast,Size,Speed\n1A,Rex,12,3\n1B,Dodo,1,2", plain, "codes"},
	{"the same with one letter", "Ref,Beast,Size,Speed\n1A,Rex,12,3\n2A,Dodo,1,2", plain, "codes"},
	{"short names with no others", "Firm,Type,Size\nBMW,cars,5\nKLM,planes,3", "Size | BMW: 5 | KLM: 3", `"Type"`},
	{"a label that says lower wins", "Name,Size,Speed\n,in metres (lower wins),km/h\nRex,12,3\nDodo,1,2", "Size↓/Speed | Rex: 12/3 | Dodo: 1/2", "labels"},
	{"minutes in a row of units", "Name,Size,Speed\n,kg,min\nRex,12,3\nDodo,1,2", plain, "labels"},
	{"dates that lost their format", "Name,Born\nRex,42780\nDodo,43772", "Born | Rex: 42780 | Dodo: 43772", "numbers for dates"},
	{"a chat's answer", "Here you go:\n```\n|Name|Size|Speed|\n|Rex|12|3|\n|Dodo|1|2|\n```\nEnjoy the game!", plain, "Enjoy"},
	{"directions among the cards", "Name,Size,Speed\nRex,12,3\n,,lower\nDodo,1,2", "Size/Speed↓ | Rex: 12/3 | Dodo: 1/2", ""},
	{"one direction above the header", ",,lower\n" + plainCSV, "Size/Speed↓ | Rex: 12/3 | Dodo: 1/2", ""},
	{"codes after the names", "Beast,Code,Size,Speed\nRex,1A,12,3\nDodo,2A,1,2", plain, "codes"},
	{"thousands among millions", "Name,Sales\nA,$1.2M\nB,$900k\nC,$3M", "Sales | A: $1.2 M | B: $0.9 M | C: $3 M", "converted"},
	{"a source under the table", plainCSV + "Source: the museum", plain, "Line 4"},

	{"a JSON list", `[{"name":"Rex","Size":12,"Speed":3},{"Speed":2,"name":"Dodo","Size":"1"}]`, plain, ""},
	{"figures in a nested object", `[{"name":"Rex","stats":{"Size":12,"Speed":{"value":3}}},{"name":"Dodo","stats":{"Size":1,"Speed":{"value":2}}}]`, plain, ""},
	{"figures in a nested list", `[{"name":"Rex","stats":[{"name":"Size","value":12},{"name":"Speed","value":3}]},{"name":"Dodo","stats":[{"name":"Speed","value":2},{"name":"Size","value":1}]}]`, plain, ""},
	{"nested keys that repeat", `[{"name":"Rex","size":{"max":12},"speed":{"max":3}},{"name":"Dodo","size":{"max":1},"speed":{"max":2}}]`, "size max/speed max | Rex: 12/3 | Dodo: 1/2", ""},
	{"a list wrapped in objects", `{"data":{"tags":[{"a":1}],"cards":[{"name":"Rex","Size":12,"Speed":3},{"name":"Dodo","Size":1,"Speed":2}]}}`, plain, `"cards" is read`},
	{"cards under their names", `{"Rex":{"Size":12,"Speed":3},"Dodo":{"Size":1,"Speed":2}}`, plain, ""},
	{"a card on each line of JSON", `{"name":"Rex","Size":12,"Speed":3}` + "\n" + `{"name":"Dodo","Size":1,"Speed":2}`, plain, ""},
	{"figures in a plain list", `[{"name":"Rex","stat":[12,3]},null,{"name":"Dodo","stat":[1,2]}]`, "stat 1/stat 2 | Rex: 12/3 | Dodo: 1/2", ""},
	{"rows in JSON", `[["Name","Size","Speed"],["Rex",12,3],["Dodo",1,2]]`, plain, ""},
	{"a null and a key left out", `[{"name":"Rex","Size":null,"Speed":3},{"name":"Dodo","Size":1}]`, "Size/Speed | Rex: –/3 | Dodo: 1/–", "missing"},
	{"a record", `{"deck":{"categories":[{"name":"id","lowerWins":true,"suffix":"m"}],"cards":[{"name":"A","values":[1.234]},{"name":"B","values":[2]}]}}`, "id↓ | A: 1.234 m | B: 2 m", ""},

	{"an empty cell", "Name,Size,Speed\nRex,,3\nDodo,1,2", "Size/Speed | Rex: –/3 | Dodo: 1/2", `"Size": 1 value is missing`},
	{"an empty last cell", plainCSV + "Moa,2,", plain + " | Moa: 2/–", `"Speed": 1 value is missing`},
	{"an empty cell after a name with a number", "Name\tSize\tSpeed\nAudi 100\t\t3\nDodo\t1\t2", "Size/Speed | Audi 100: –/3 | Dodo: 1/2", "missing"},
	{"a column that is mostly n/a", "Name,Size\nA,n/a\nB,#N/A\nC,?\nD,-\nE,Unknown\nF,4 kg", "Size | A: – | B: – | C: – | D: – | E: – | F: 4 kg", "5 values are missing"},
	{"an empty cell beside the text low", "Name,Size,Danger\nRex,12,high\nDodo,1,low\nMoa,,low", "Size | Rex: 12 | Dodo: 1 | Moa: –", "missing"},
	{"a card called Max with a dash for each value", "Name,Size,Speed\nMax,-,-\nRex,12,3\nDodo,1,2", "Size/Speed | Max: –/– | Rex: 12/3 | Dodo: 1/2", "missing"},
	{"dashes in the classic format", "Name Size Speed\nRex 12 3\nDodo 1 2\nSnow Leopard - 8\nSea Cow 5 ?", plain + " | Snow Leopard: –/8 | Sea Cow: 5/–", "missing"},
}

func TestFilesAsPeopleSaveThemAreReadRightly(t *testing.T) {
	for _, c := range goodFiles {
		t.Run(c.title, func(t *testing.T) {
			reading := deckfile.Read("", []byte(c.file))
			if err := reading.Err(); err != nil {
				t.Fatal(err)
			}
			if got := spell(reading.Deck); got != c.want {
				t.Errorf("read  %s\nwant %s", got, c.want)
			}
			notes := strings.Join(worded(reading.Notes), "\n")
			if !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
				t.Errorf("the notes are %q, want %q", notes, c.note)
			}
		})
	}
}

func worded(messages []words.Message) (texts []string) {
	for _, message := range messages {
		texts = append(texts, message.String())
	}
	return texts
}

func manyCards(cards, categories int) string {
	file := []string{"Name"}
	for category := range categories {
		file[0] += fmt.Sprintf(",Trait %d", category)
	}
	for card := range cards {
		file = append(file, fmt.Sprintf("Card %d", card)+strings.Repeat(fmt.Sprintf(",%d.5 kg", card), categories))
	}
	return strings.Join(file, "\n")
}

var badFiles = []struct {
	title, file   string
	line          int
	column, cause string
}{
	{"a subheading", "Name,Size,Speed\nRex,12,3\nBirds,,\nDodo,1,2", 3, "Name", "no values"},
	{"a word among numbers", plainCSV + "Moa,big,2", 4, "Size", `"big" is not a number`},
	{"a first card without a number", "Beast,Size,Speed\nMoa,big,slow\nRex,12,3\nDodo,1,2", 2, "Size", "not a number"},
	{"a number that a narrow column hid", plainCSV + "Moa,####,2", 4, "Size", "not a number"},
	{"infinity", plainCSV + "Moa,Inf,2", 4, "Size", "not a number"},
	{"a range", plainCSV + "Moa,2-3,2", 4, "Size", "not a number"},
	{"a number past a float", plainCSV + "Moa,1e999,2", 4, "Size", "digits"},
	{"a number that would be rounded", plainCSV + "Moa,9007199254740993,2", 4, "Size", "digits"},
	{"a comma with two readings", "Name;Size\nRex;1,234\nDodo;7", 2, "Size", "two readings, 1234 and 1.234"},
	{"a point with two readings", "Name\tSize\nRex\t7\nDodo\t1.234", 3, "Size", "two readings"},
	{"a column with both decimal marks", "Name;Size\nA;1,5\nB;2.5\nC;1,234", 2, "Size", "too little to tell"},
	{"mixed units", "Name,Size\nA,3 kg\nB,4 kg\nC,5 lb", 4, "Size", "mixed units"},
	{"a unit on one value", plainCSV + "Moa,\"3,000 BC\",2", 4, "Size", "mixed units"},
	{"metres and milliseconds", "Name,X\nA,3 m\nB,4 ms", 3, "X", "mixed units"},
	{"a short row", plainCSV + "Moa,2", 4, "Speed", "short"},
	{"rows that are all short", "Name,Size,Speed\nRex,12\nDodo,1", 2, "Speed", "short"},
	{"a short classic row", "Name Size Speed\nRex 12 3\nMoa 2\nDodo 1 2", 3, "Speed", "short"},
	{"a name alone", "Name,Size,Speed\nMoa\nRex,12,3\nDodo,1,2", 2, "Name", "no values"},
	{"a comma in a number without quotes", plainCSV + "Moa,1,200,2", 4, "", "in quotes"},
	{"the same before empty notes", "Name,Size,Notes\nRex,12,big\nMoa,1,200,\nDodo,1,odd\nEmu,2,tall", 3, "", "in quotes"},
	{"the same before an empty column", "Name,Size,\nRex,12,\nMoa,1,200\nDodo,1,", 1, "3", "needs a heading"},
	{"a classic row with a number too many", "Name Size Speed\nRex 12 3\nApollo 11 9 9\nDodo 1 2", 3, "", "in quotes"},
	{"a classic heading of two words", "Name Size Top speed\nRex 12 3\nDodo 1 2", 1, "", "in quotes"},
	{"a quote that swallows a card", plainCSV + "\"Moa,2,2\nEmu\",3,3", 4, "", "quotation mark"},
	{"a card without a name", plainCSV + ",2,2", 4, "Name", "blank"},
	{"a name that steers the terminal", plainCSV + "\x1b[2JMoa,2,2", 4, "Name", "control characters"},
	{"repeated categories", "Name,Size,size\nRex,12,3\nDodo,1,2", 1, "size", "both called"},
	{"a misspelt direction", "Name,Size,Speed\n,higher,lowr\nRex,12,3\nDodo,1,2", 2, "Speed", "neither"},
	{"a card called Max with no values", "Name,Size,Speed\nMax,,\nRex,12,3\nDodo,1,2", 2, "Name", "no values"},
	{"low and high for a card's values", plainCSV + "Moa,high,low\nEmu,2,2", 4, "Size", "not a number"},
	{"too few directions", "Name A B C\nlower higher\nRex 1 2 3\nDodo 3 2 1", 2, "", "line up"},
	{"no header", "Rex,12,3\nDodo,1,2\nMoa,2,2", 1, "", "not a header"},
	{"no header in the classic format", "Rex 12 3\nDodo 1 2\nMoa 2 2", 1, "", "not a header"},
	{"broken JSON", "[\n{\"name\":\"Rex\",}]", 2, "", "not valid JSON"},
	{"JSON that breaks off", `[{"name":"Rex","size":1},{"name":"Dodo","size":2}`, 1, "", "not valid JSON"},
	{"JSON without cards", `{"name":"Rex"}`, 0, "", "no list of cards"},
	{"JSON nested without end", strings.Repeat("[", 5000), 1, "", "too deeply"},
	{"milliwatts and megawatts", "Name,X\nA,3 MW\nB,4 mW", 3, "X", "mixed units"},
	{"a number among times", "Name,X\nA,1:02\nB,1:10\nC,58", 4, "X", "mixes times"},
	{"one card", "Name,Size\nRex,12", 1, "", "at least 2 cards"},
	{"a header alone", "Name,Size,Speed", 1, "", "at least 2 cards"},
	{"nothing", " \n", 0, "", "empty"},
	{"a letter", "Dear Ada,\nthank you for the cards.\nYours, Bo", 3, "", "deck"},
	{"a workbook", "PK\x03\x04\x14\x00", 0, "", "CSV"},
	{"an old workbook", "\xd0\xcf\x11\xe0\xa1\xb1", 0, "", "CSV"},
	{"Latin-1", "Name,Size\r\nRex,1\r\nZo\xeb,2", 3, "", "UTF-8"},
	{"UTF-16 without a mark", utf16(unicode.LittleEndian, plainCSV)[2:], 1, "", "UTF-8"},
	{"too many bytes", strings.Repeat("x", deckfile.MaxFileBytes+1), 0, "", "1 MB"},
	{"a card too many", manyCards(deck.MaxCards+1, 1), deck.MaxCards + 2, "", "at most 1000 cards"},
	{"far too many cards", manyCards(5000, 1), 1101, "", "at most 1000 cards"},
	{"a category too many", manyCards(30, deck.MaxCategories+1), 1, "Trait 20", "at most 20 categories"},
	{"far too many columns", manyCards(2, 300), 1, "", "at most 20 categories"},
}

func TestBadFilesAreRefusedWithLineColumnAndCause(t *testing.T) {
	for _, c := range badFiles {
		t.Run(c.title, func(t *testing.T) {
			reading := deckfile.Read("", []byte(c.file))
			if reading.Deck != nil {
				t.Fatalf("read as %s", spell(reading.Deck))
			}
			if got := reading.Problems[0]; got.Line != c.line || got.Column != c.column || !strings.Contains(got.Text.String(), c.cause) {
				t.Errorf("got %+v, want line %d, column %q and %q", got, c.line, c.column, c.cause)
			}
			if game.CodeOf(reading.Err()) != game.BadInput {
				t.Errorf("the error is %v, not a refusal", reading.Err())
			}
		})
	}
}

func TestSeveralProblemsAreToldAtOnceInTheFilesOrder(t *testing.T) {
	err := deckfile.Read("", []byte("Name,Size,Speed\n\"Two\nlines\",1,fast\nMoa,big,2\nRex,12,3")).Err()
	want := `Line 2, column "Speed": "fast" is not a number. Line 4, column "Size": "big" is not a number.`
	if err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestOnlyTheFirstProblemsAreToldAndTheRestCounted(t *testing.T) {
	reading := deckfile.Read("", []byte(plainCSV+strings.Repeat("Moa,Inf,2\n", 51)))
	spoilt := func(line int) string { return fmt.Sprintf(`Line %d, column "Size": "Inf" is not a number. `, line) }
	gametest.Refused(t, reading.Err(), game.BadInput, spoilt(4)+spoilt(5)+spoilt(6)+"More problems follow.")
	if told := reading.Problems[50:]; len(told) != 1 || told[0].Text.String() != "The file has 1 more problem." {
		t.Errorf("the problems end with %v", told)
	}
}

func TestADeckIsNamedByItsTitleOrElseItsFile(t *testing.T) {
	for _, c := range []struct{ fileName, title, want string }{
		{"beasts.csv", "Old, odd animals\n", "Old, odd animals"},
		{`C:\My decks\old_beasts.csv`, "", "old beasts"},
		{"", "", "My deck"},
		{"beasts.md", "```csv\n", "beasts"},
		{"beasts.csv", "Exported: 2017-02-14\n", "beasts"},
		{"beasts.csv", "Generated on 14 Feb 2017\n", "beasts"},
		{"beasts.csv", "Here is your table:\n", "beasts"},
		{"beasts.csv", "Top Trumps: Beasts\n", "Top Trumps: Beasts"},
		{"beasts.csv", "Title: Source: the sea\n", "Source: the sea"},
	} {
		if got := deckfile.Read(c.fileName, []byte(c.title+plainCSV)).Deck.Name; got != c.want {
			t.Errorf("%q is called %q, want %q", c.fileName, got, c.want)
		}
	}
}

func TestTheLargestDeckIsRead(t *testing.T) {
	if err := deckfile.Read("", []byte(manyCards(deck.MaxCards, deck.MaxCategories))).Err(); err != nil {
		t.Error(err)
	}
}

func BenchmarkRead(b *testing.B) {
	for name, file := range map[string]string{
		"usual":   manyCards(40, 5),
		"largest": manyCards(deck.MaxCards, deck.MaxCategories),
		"widest":  "Name" + strings.Repeat(",a", 199) + strings.Repeat("\nx"+strings.Repeat(",1 k", 199), 1000),
		"commas":  strings.Repeat(",", deckfile.MaxFileBytes),
		"quotes":  strings.Repeat(`" "a,`, deckfile.MaxFileBytes/5),
		"json":    "[" + strings.Repeat(`{"a":[0]},`, deckfile.MaxFileBytes/11) + "{}]",
		"fields":  `[{"a":[` + strings.Repeat(`{"b":1},`, deckfile.MaxFileBytes/9) + "{}]}]",
		"blank":   strings.Repeat("\n", deckfile.MaxFileBytes),
		"spaces":  "a" + strings.Repeat(" ", deckfile.MaxFileBytes-2) + "b",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				deckfile.Read("", []byte(file))
			}
		})
	}
}
