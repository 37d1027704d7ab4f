package strings

type Builder struct{ text []byte }

func (b *Builder) String() string { return string(b.text) }
func (b *Builder) Len() int       { return len(b.text) }
func (b *Builder) Reset()         { b.text = nil }

func (b *Builder) Grow(n int) {
	if n < 0 {
		panic("strings.Builder.Grow: negative count")
	}
	if cap(b.text)-len(b.text) < n {
		b.text = append(make([]byte, 0, 2*len(b.text)+n), b.text...)
	}
}

func (b *Builder) Write(p []byte) (int, error) {
	b.text = append(b.text, p...)
	return len(p), nil
}

func (b *Builder) WriteString(s string) (int, error) {
	b.text = append(b.text, s...)
	return len(s), nil
}

func (b *Builder) WriteByte(c byte) error {
	b.text = append(b.text, c)
	return nil
}

func (b *Builder) WriteRune(r rune) (int, error) { return b.WriteString(string(r)) }
