package core

import (
	"strconv"
	"unicode/utf8"
)

// Clip shortens text to at most limit bytes, between characters.
func Clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return text[:limit]
}

// Quote makes a user's text safe to show in a message, and keeps it short.
func Quote(text string) string {
	const most = 40
	count := 0
	for i := range text {
		if count++; count > most {
			return strconv.Quote(text[:i] + "…")
		}
	}
	return strconv.Quote(text)
}

// Excerpt is Quote without the quotation marks, for each language has its own.
func Excerpt(text string) string {
	quoted := Quote(text)
	return quoted[1 : len(quoted)-1]
}
