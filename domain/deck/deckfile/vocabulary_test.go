package deckfile_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/deck/deckfile"
	"cardroom/domain/words"
)

func TestAFileMayBeWrittenInAnyLanguage(t *testing.T) {
	for _, lines := range [][4]string{
		{"Nº;Carta;Alto;Peso;Texto de la carta", ";;más alto;MAS BAJO;", "desconocido", "Media"},
		{"Nº;Nombre;Alto;Peso (gana el menor);Texto de la carta", ";Unidades;m;kg;", "sin datos", "Promedio"},
		{"N°;Carte;Taille;Poids;Texte de la carte", ";;Le plus haut gagne;le plus bas l'emporte;", "inconnu", "Moyenne :"},
		{"Nr.;Karte;Höhe;Gewicht;Kartentext", ";;GRÖSSER;niedriger gewinnt;", "unbekannt", "Durchschnitt"},
		{"Nr.;Name;Höhe;Gewicht (weniger ist besser);Kartentext", ";Einheit;m;kg;", "#NV", "Mittelwert"},
	} {
		file := lines[0] + "\n" + lines[1] + "\n1;Rex;10;200;Grr\n2;Bob;30;400;\n3;Max;20;" + lines[2] + ";\n;" + lines[3] + ";20;300;\n"
		reading := deckfile.Read("", []byte(file))
		require.Empty(t, reading.Problems, file)
		d := reading.Deck
		require.Len(t, d.Categories, 2, file)
		require.Equal(t, []bool{false, true}, []bool{d.Categories[0].LowerWins, d.Categories[1].LowerWins}, file)
		require.Len(t, d.Cards, 3, file)
		require.Equal(t, []string{"Rex", "Grr"}, []string{d.Cards[0].Name, d.Cards[0].Text}, file)
		require.Nil(t, d.Cards[2].Values[1], file)
		require.Contains(t, deckfile.CSV(d), "\r\n,higher,lower,\r\n", "what is written is English")
	}
}

func TestEveryLanguagesDirectionsWorkAndItsProblemsNameThem(t *testing.T) {
	for _, language := range words.Languages() {
		for key, lowerWins := range map[string]bool{"vocabulary.lower": true, "vocabulary.higher": false} {
			all := strings.Split(words.Say(key).In(language), ", ")
			for _, word := range all {
				reading := deckfile.Read("", []byte("Name,A,B\n,"+word+",higher\nx,1,2\ny,3,4\n"))
				require.Empty(t, reading.Problems, word)
				require.Equal(t, lowerWins, reading.Deck.Categories[0].LowerWins, word)
			}
			for _, problem := range []string{"deckfile.no-direction", "deckfile.directions-twice", "deckfile.directions-astray"} {
				require.Contains(t, words.Say(problem).In(language), words.Say("words.quoted", "text", all[0]).In(language))
			}
		}
	}
}

func TestTheTwoReadingsOfANumberHaveTheReadersDecimalMark(t *testing.T) {
	problem := deckfile.Read("", []byte("Name;A\nx;1,5\ny;1.250\nz;3\n")).Problems[0]
	require.Contains(t, problem.Text.In("de"), "„1.250“ nun 1,250 oder 1250")
	require.Equal(t, "„1.250“ ist 1,250", problem.Choices[0].Label.In("de"))
}

func TestADeckWhoseNamesAreWordsOfAnotherLanguageReadsBackTheSame(t *testing.T) {
	d := deckfile.Read("", []byte("Name,Kartentext,Media,Alto\n,higher,lower,higher\nBajo,1,1,1\nInconnu,2,2,2\n'Summe,3,3,3\n")).Deck
	require.Len(t, d.Categories, 3)
	require.Len(t, d.Cards, 3)
	require.Equal(t, d, deckfile.Read("", []byte(deckfile.CSV(d))).Deck)
}
