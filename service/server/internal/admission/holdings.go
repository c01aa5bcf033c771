package admission

// Holdings are a call's place and memory.
type Holdings struct {
	place                         *capacity
	request, work, search, window Lease
}

// Release gives them back.
func (h *Holdings) Release() {
	h.request.Release()
	h.work.Release()
	h.search.Release()
	h.window.Release()
	if h.place != nil {
		h.place.release()
		h.place = nil
	}
}

// HandOver gives the call's holdings to its reply, with no more memory than that takes. The
// transport releases them when the reply has been sent, which may be after Run has returned.
func (c *Call) HandOver(replyBytes int) (holds Holdings) {
	holds, c.holds = c.holds, Holdings{}
	holds.search.Release()
	holds.work.ShrinkTo(replyBytes)
	return holds
}
