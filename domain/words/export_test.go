package words

// Entries lists each key with the names of the values that its forms use.
func Entries() map[string][]string {
	entries := map[string][]string{}
	for key, forms := range english.entries {
		entries[key] = nil
		for _, form := range forms {
			for _, piece := range form {
				if piece.isValue {
					entries[key] = append(entries[key], piece.text)
				}
			}
		}
	}
	return entries
}
