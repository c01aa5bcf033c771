package defined

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// nativeNames gives, parted by commas, what a built-in game is called in the languages of its players.
var nativeNames = map[string]string{
	"shatranj":    "شطرنج",
	"chaturanga":  "चतुरङ्ग,चतुरंग",
	"makruk":      "หมากรุกไทย",
	"makpong":     "หมากป้อง",
	"cambodian":   "អុកចត្រង្គ",
	"sittuyin":    "စစ်တုရင်",
	"minishogi":   "5五将棋,五々将棋",
	"gorogoro":    "ごろごろ将棋",
	"torishogi":   "禽将棋,禽將棋",
	"dobutsu":     "どうぶつしょうぎ,动物将棋,動物將棋",
	"shoshogi":    "小将棋,小將棋",
	"kyotoshogi":  "京都将棋,京都將棋",
	"minixiangqi": "迷你象棋",
	"manchu":      "满洲棋,滿洲棋",
}

// familyNames gives the names that every game of a template has, after its own.
var familyNames = map[core.Template]string{
	core.ShogiTemplate:   "将棋,しょうぎ,日本将棋,日本將棋,쇼기",
	core.XiangqiTemplate: "象棋,中国象棋,中國象棋,シャンチー,샹치,cờ tướng",
	core.JanggiTemplate:  "장기,朝鲜象棋,朝鮮象棋,チャンギ",
}

func (g *Game) nativeNames() []string {
	names := familyNames[g.def.Template]
	if g.group != core.GroupCustom { // A file may take a built-in game's id for another game.
		names = nativeNames[g.ID] + "," + names
	}
	return strings.FieldsFunc(names, func(r rune) bool { return r == ',' })
}
