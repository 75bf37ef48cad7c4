package words

import "io/fs"

// Entries has the text of each form of each of a language's keys.
func Entries(l Language) map[string]map[string]string {
	entries := map[string]map[string]string{}
	for key, forms := range catalogues[l].entries() {
		entries[key] = map[string]string{}
		for name, form := range forms {
			text := ""
			for _, piece := range form {
				if piece.isValue {
					piece.text = "{" + piece.text + ":" + piece.shape + "}"
				}
				text += piece.text
			}
			entries[key][name] = text
		}
	}
	return entries
}

// ReadWith reads English with one more file.
func ReadWith(files fs.FS, path string) error {
	_, err := read(append([]file{{files, path}}, catalogues[English].files...))
	return err
}
