package defined

// promotionOnCapture lets a piece be turned over only by a capture.
func promotionOnCapture() rule {
	return whenSet("piecePromotionOnCapture", true, func(v *variant) {
		v.doubt(func(w *review) { w.needs("promotedPieceType", v.HasPromotedPieces(), "piecePromotionOnCapture") })
		v.terms.onCapture = true
		v.tell(aboutPromotion, func(l *lesson) { l.say("Only a capture turns a piece over.") })
	})
}
