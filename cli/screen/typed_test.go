package screen

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"

	"cardroom/domain/words"
)

func TestAccentsAndLetterCaseNeedNotBeTyped(t *testing.T) {
	for word, typed := range map[string]string{"difícil": "DIFICIL", "cœur": "Coeur", "Größe": "grosse", "bien-joué": "bien  joue"} {
		assert.True(t, Alike(word, typed), word)
	}
	assert.False(t, Alike("mesa", "mesas"))
	assert.Equal(t, 1, Find([]string{"Año", "Ano"}, "ano"))
	assert.Equal(t, 0, Find([]string{"Año", "Peso"}, "ano"))
	completed, _ := complete("regl", []string{"règles", "revanche"})
	assert.Equal(t, "règles", completed)
}

func TestEveryRefusalInAnErrorIsInThePlayersLanguage(t *testing.T) {
	Language = words.Pseudo
	t.Cleanup(func() { Language = words.English })
	nested := Problem("terminal.file.about", "file", "a.json", "reason", Problem("terminal.no-cards"))
	assert.Equal(t, "a.json: ńōńē\nEOF", Reason(errors.Join(nested, errors.New("EOF"))))
}
