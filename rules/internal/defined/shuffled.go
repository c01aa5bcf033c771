package defined

// shuffled is a game that may start from a shuffled back rank. Any game castles from where its rights say,
// so all that changes is how castling and the start are written.
func shuffled() rule {
	return whenSet("chess960", true, func(v *variant) {
		v.CastlesOntoRook, v.expand = true, v.ExpandStartNumber
		v.tell(aboutDuties, func(l *lesson) {
			l.say("The game may start with the back rank shuffled.")
			l.sayIf(v.HasStartNumbers(), "A number from 0 to 959 names each such start, as in Chess960.")
			l.sayIf(v.start.rights != [2]rights{noRights, noRights}, "Castling is played by moving the one piece onto the other, and they end on the same squares from any start.")
		})
	})
}
