package oracle

// A wordKey stands for a word, and is quicker to compare. It is a hash, which must be the same on every device.
type wordKey uint64

func keyOf(word string) (key wordKey) {
	const spread = 0x9e3779b97f4a7c15 // carries each byte into the highest bits
	for i := range len(word) {
		key = (key ^ key>>32 ^ wordKey(word[i])) * spread
	}
	return key
}

// A wordSet has a bit for each of its words. Other words share those bits, so it can only rule a word out.
type wordSet [4]uint64

var everyWord = wordSet{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}

func (s *wordSet) add(key wordKey) { s[key>>62] |= 1 << (key >> 56 % 64) }

func (s *wordSet) mayHave(key wordKey) bool { return s[key>>62]&(1<<(key>>56%64)) != 0 }

func (s *wordSet) addAll(other *wordSet) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *wordSet) mayMeet(other *wordSet) bool {
	return s[0]&other[0]|s[1]&other[1]|s[2]&other[2]|s[3]&other[3] != 0
}

// An outlook is what a parser has before it at one position.
type outlook struct {
	next  wordKey
	ahead wordSet // the next word, and all after it

	read, unreadable partSet // as far as they have been tried here
}

// outlooksOf has the outlook at each token, and at the end.
func outlooksOf(tokens []token) []outlook {
	all := make([]outlook, len(tokens)+1)
	for i := len(tokens) - 1; i >= 0; i-- {
		all[i].next, all[i].ahead = keyOf(tokens[i].word), all[i+1].ahead
		all[i].ahead.add(all[i].next)
	}
	return all
}

// outlook is that of the parser's position. Outside the text it is as at the end.
func (p *parser) outlook() *outlook { return &p.outlooks[min(uint(p.pos), uint(len(p.tokens)))] }
