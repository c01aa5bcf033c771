package say

// A game's own way of putting another sentence, whose key and arguments the refusal keeps.
var (
	OutsidePalace  = sentence("term_palace", "{color}'s {piece} must stay in the palace, and {square} is outside it.")
	AcrossRiver    = sentence("term_across_river", "{color}'s {piece} may not cross the river to {square}.")
	BeforeRiver    = sentence("term_before_river", "The {piece} on {square} moves only straight ahead until it has crossed the river.")
	NoScreen       = sentence("term_no_screen", "The {piece} on {square} needs a screen to jump over, and there is none between it and {target_square}.")
	NoScreenToTake = sentence("term_no_screen_to_capture", "The {piece} on {square} captures only over a screen, and there is none between it and {target_square}.")
	TooManyScreens = sentence("term_many_screens", "The {piece} on {square} jumps over exactly one screen, and there are more between it and {target_square}.")
	HorseLeg       = sentence("term_horse_leg", "The {piece} on {square} blocks the horse's leg.")
	ElephantEye    = sentence("term_elephant_eye", "The {piece} on {square} blocks the elephant's eye.")
	RoyalsFace     = sentence("term_facing", "The {piece} on {square} would face the one on {enemy_square} with nothing between them.")
	Nifu           = sentence("term_nifu", "{color} may not have two unpromoted pawns on file {file} (nifu).")
	Uchifuzume     = sentence("term_uchifuzume", "A pawn may not be dropped to give checkmate (uchifuzume).")
)
