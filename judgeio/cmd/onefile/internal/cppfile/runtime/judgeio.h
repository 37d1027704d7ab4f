// What std/judgeio leaves to the runtime. It is in almost every file, and so is
// cut finely and written tightly.

//: Output judgeio_Writer
// Without a destination, it writes to stdout.
typedef struct Output {
	char buf[65536];
	u32 used;
	bool failed;
	bool (*push)(Output&);
	Ref destination;
} judgeio_Writer;

//: Out
typedef const Ptr<Output>& Out;

//: flushOut
void flushOut(Output& w) {
	if (w.used && !w.failed) w.failed = !(w.push ? w.push(w) : writeStream(0, w.buf, w.used));
	w.used = 0;
}

//: roomIn
// It has 32 bytes or more.
INLINE char* roomIn(Output& w) { if (w.used >= 65504) flushOut(w); return w.buf + w.used; }

//: judgeio_Writer_flush
INLINE void judgeio_Writer_flush(Out w) { flushOut(*w); }

//: judgeio_Writer_hasFailed
INLINE bool judgeio_Writer_hasFailed(Out w) { return w->failed; }

//: judgeio_Writer_putByte
INLINE void judgeio_Writer_putByte(Out out, Uint8 c) { Output& w = *out; *roomIn(w) = c.v; w.used++; }

//: judgeio_Writer_put
Int judgeio_Writer_put(Out out, const Slice<Uint8>& data) {
	Output& w = *out;
	u32 done = 0;
	while (done < data.len && (roomIn(w), !w.failed)) {
		u32 count = data.len - done < 65504 - w.used ? data.len - done : 65504 - w.used;
		moveBytes(w.buf + w.used, data.p + done, count);
		w.used += count;
		done += count;
	}
	return done;
}

//: putText
void putText(Output& w, const String& s) { for (u32 i = 0; i < s.len; i++, w.used++) *roomIn(w) = s.p[i]; }

//: judgeio_Writer_putText
INLINE void judgeio_Writer_putText(Out w, const String& s) { putText(*w, s); }

//: judgeio_Writer_PrintIf
void judgeio_Writer_PrintIf(Out w, bool condition, const String& yes, const String& no) { putText(*w, condition ? yes : no); putText(*w, "\n"); }

//: putDigits fourDigits putFour putEight putUpToFour putUpToEight
// Numbers are stored four digits at a time. What spills past the leading group
// is overwritten by the next.
char fourDigits[10001][4];
INLINE char* putFour(char* to, u32 n) { moveBytes(to, fourDigits[n], 4); return to + 4; }
INLINE char* putEight(char* to, u32 n) { return putFour(putFour(to, n / 10000), n % 10000); }
INLINE char* putUpToFour(char* to, u32 n) {
	u32 zeros = (n < 10) + (n < 100) + (n < 1000);
	moveBytes(to, (char*)fourDigits + 4 * n + zeros, 4);
	return to + 4 - zeros;
}
INLINE char* putUpToEight(char* to, u32 n) { return n < 10000 ? putUpToFour(to, n) : putFour(putUpToFour(to, n / 10000), n % 10000); }
void putDigits(Output& w, u64 n, bool negative) {
	if (!fourDigits[0][0]) for (int i = 0; i < 10000; i++) for (int place = 3, rest = i; place >= 0; place--, rest /= 10) fourDigits[i][place] = '0' + rest % 10;
	char* to = roomIn(w);
	*to = '-';
	to += negative;
	if (n < 100000000) to = putUpToEight(to, n);
	else {
		u64 upper = n / 100000000, top = upper / 100000000;
		to = top ? putEight(putUpToFour(to, top), upper - top * 100000000) : putUpToEight(to, upper);
		to = putEight(to, n - upper * 100000000);
	}
	w.used = to - w.buf;
}

//: judgeio_Writer_WriteInt64
INLINE void judgeio_Writer_WriteInt64(Out w, Int n) { putDigits(*w, n < 0 ? 0 - u64(n.v) : u64(n.v), n < 0); }

//: judgeio_Writer_WriteUint64
INLINE void judgeio_Writer_WriteUint64(Out w, Uint64 n) { putDigits(*w, n.v, false); }

//: judgeio_newWriter pushTo
template <class S> bool pushTo(Output& w) {
	return static_cast<S*>(w.destination.block)->call(Slice<Uint8>((Uint8*)w.buf, w.used, Ref())).isNil();
}
template <class S> Ptr<Output> judgeio_newWriter(const Func<S>& push) {
	Ptr<Output> w = newZero<Output>();
	w->push = pushTo<S>;
	w->destination = push.owner;
	return w;
}

//: judgeio_Writer_loadDestination
template <class F> void judgeio_Writer_loadDestination(Out w, const Ptr<F>& to) { to->owner = w->destination; }

//: Input judgeio_Reader
// buf[pos:end] is unread, and buf[end] is 0. line counts the line ends that
// have been read, and textLine those before the last text. last is 0 at the
// start, CR or LF after one, and else 1. If stopped, the last call ended a line,
// which is still the one to blame. shown is the start of the current token.
// Without a source, it reads stdin.
typedef struct Input {
	u8 buf[65568], shown[40];
	u32 pos, end, line, textLine, last, shownSize, runeEnd, beforeRune[4];
	bool drained, stopped, owesLF, isCut, isInvalid;
	u32 (*pull)(Input&);
	String failure;
	Ref source;
} judgeio_Reader;

//: In
typedef const Ptr<Input>& In;

//: runOutput runFlush
Output runOutput;
Deferred* runFlush;

//: failInput
NORETURN void failInput(Input& r, const char* message, u32 size = ~0u);

//: failToken
// With no cause, it is out of the range.
NORETURN void failToken(Input& r, const char* cause, u64 lo = 0, u64 hi = 0, bool isSigned = false);

//: checkStreams
void checkStreams(Input& r) {
	if (r.failure.len) failInput(r, r.failure.p, r.failure.len);
	if (!r.pull && runOutput.failed) failInput(r, "write /dev/stdout: failed");
}

//: peekByte
// It returns -1 if the input ends first.
int peekByte(Input& r, u32 ahead = 0) {
	while (r.pos + ahead >= r.end) {
		if (r.drained) return -1;
		moveBytes(r.buf, r.buf + r.pos, r.end -= r.pos);
		r.pos = r.runeEnd = 0;
		u32 count = r.pull ? r.pull(r) : (flushOut(runOutput), runOutput.failed) ? 0 : readStdin(r.buf + r.end, 65535 - r.end);
		r.drained = !count;
		r.buf[r.end += count] = 0;
	}
	return r.buf[r.pos + ahead];
}

//: peekRune
// A byte that is not UTF-8 gives -2.
int peekRune(Input& r, int& size) {
	int c = peekByte(r), more = (c > 0xC1) + (c > 0xDF) + (c > 0xEF), code = c - (more > 2 ? 0xF0 : more > 1 ? 0xE0 : 0xC0);
	size = 1;
	if (!more) return c < 128 ? c : -2;
	for (int i = 1; i <= more; i++) {
		if ((c = peekByte(r, i)) / 64 != 2) return -2;
		code = code * 64 + c % 64;
	}
	if (code < (more > 2 ? 0x10000 : more > 1 ? 0x800 : 0) || code > 0x10FFFF || code / 0x800 == 27) return -2;
	size += more;
	return code;
}

//: endsToken
// Unicode's white space, and Ctrl-Z. A BOM only stands between tokens.
INLINE bool endsToken(int c) {
	return c < 128 ? c == 32 || c == 26 || (c > 8 && c < 14) :
	c == 0x85 || c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c < 0x200B) || c / 2 == 0x1014 || c == 0x202F || c == 0x205F || c == 0x3000;
}

//: passRune
void passRune(Input& r, int c, int size) {
	r.pos += size;
	r.line += c == '\r' || (c == '\n' && r.last != '\r');
	if (c != 26) r.last = c == '\r' || c == '\n' ? c : 1;
	if (!endsToken(c) && c != 0xFEFF) r.textLine = r.line;
}

//: findToken
bool findToken(Input& r, bool onLine = false) {
	r.stopped = false;
	for (int c, size, closed = 0; (c = peekRune(r, size)) != -1; passRune(r, c, size)) {
		if (onLine && (c == '\r' || (c == '\n' && r.last != '\r'))) return false;
		closed |= c == 26;
		if (endsToken(c) || c == 0xFEFF) continue;
		if (closed) failInput(r, "input goes on after Ctrl-Z");
		return true;
	}
	checkStreams(r);
	if (!onLine) r.last = '\n';
	return false;
}

//: startToken
void startToken(Input& r) {
	if (!findToken(r)) failInput(r, "unexpected end of input");
	r.shownSize = r.isCut = r.isInvalid = false;
}

//: nextInToken
// It returns -1 after the last rune.
int nextInToken(Input& r) {
	int size, c = peekRune(r, size);
	if (c == -1) checkStreams(r);
	if (c == -1 || endsToken(c)) return -1;
	r.isCut |= r.shownSize + size > 40;
	r.isInvalid |= c == -2 && !r.isCut;
	for (int i = 0; i < size && !r.isCut; i++) r.shown[r.shownSize++] = r.buf[r.pos + i];
	passRune(r, c, size);
	return c;
}

//: readInteger
// After a short cut for plain digits, it goes rune by rune. Of a bad token it
// reads only what the message shows, and the first fault counts.
u64 readInteger(Input& r, i64 lo, i64 hi, bool isSigned = true) {
	startToken(r);
	u64 n = 0;
	u8 *start = r.buf + r.pos, *p = start;
	while (p < start + 18 && *p - 48u < 10) n = n * 10 + *p++ - 48;
	if (*p < 128 && endsToken(*p) && i64(n) >= lo && i64(n) <= hi) return passRune(r, '0', p - start), n;
	int c = nextInToken(r);
	bool negative = c == '-', overflows = false;
	if (negative || c == '+') c = nextInToken(r);
	bool isBad = c == -1;
	for (n = 0; c != -1 && !(r.isCut && (isBad || overflows)); c = nextInToken(r)) {
		isBad |= !overflows && (c < '0' || c > '9');
		overflows |= !isBad && n > (~0ULL - (c & 15)) / 10;
		n = n * 10 + (c & 15);
	}
	if (isBad) failToken(r, "is not an integer");
	if (negative) n = 0 - n;
	if (overflows || (n && negative != (isSigned && i64(n) < 0)) || (isSigned && (i64(n) < lo || i64(n) > hi))) failToken(r, 0, lo, hi, isSigned);
	return n;
}

//: readQuickly digitLanes nonDigits joinLanes
// The fast path, for a good number that lies whole in the buffer between ASCII
// spaces. Digits are joined eight at a time: to pairs, to fours, and to eight.
INLINE u64 digitLanes(const u8* p) {
	u64 lanes = 1;
	if (*(u8*)&lanes) moveBytes(&lanes, p, 8);
	else for (int i = 8; i--;) lanes = lanes * 256 + p[i];
	return lanes ^ 0x3030303030303030ULL;
}
INLINE u64 nonDigits(u64 lanes) { return ((lanes + 0x7676767676767676ULL) | lanes) & 0x8080808080808080ULL; }
INLINE u64 joinLanes(u64 lanes) {
	lanes = (lanes * 0xA01 >> 8) & 0x00FF00FF00FF00FFULL;
	lanes = (lanes * 0x640001 >> 16) & 0x0000FFFF0000FFFFULL;
	return lanes * 0x271000000001ULL >> 32;
}
u64 readQuickly(Input& r, i64 lo, i64 hi, bool isSigned) {
	static const u32 powers[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000};
	const u8* p = r.buf + r.pos;
	u32 line = r.line;
	for (; *p <= ' '; p++) {
		if (*p == '\n') line++;
		else if (*p != ' ' && (*p != '\r' || p[1] != '\n')) break;
	}
	bool negative = *p == '-' && isSigned;
	const u8* start = p += negative;
	u64 n = 0, lanes = digitLanes(p);
	if (!nonDigits(lanes)) n = joinLanes(lanes), lanes = digitLanes(p += 8);
	if (!nonDigits(lanes)) n = n * 100000000 + joinLanes(lanes), lanes = digitLanes(p += 8);
	u32 count = native_TrailingZeros64(nonDigits(lanes) | 1ULL << 63).v / 8;
	bool fits = p + count - start < 20 || (p + count - start == 20 && n < 1844674407370955ULL);
	n = n * powers[count] + joinLanes(lanes << 8 << (56 - 8 * count));
	p += count;
	i64 value = negative ? 0 - n : n;
	bool ends = *p == ' ' || *p == '\n' || *p == '\r';
	if (!fits || !ends || p == start || r.last == '\r' || (isSigned && (i64(n) < 0 || value < lo || value > hi))) return readInteger(r, lo, hi, isSigned);
	r.pos = p - r.buf;
	r.line = r.textLine = line;
	r.last = 1;
	r.stopped = false;
	return value;
}

//: judgeio_Reader_quickly
INLINE Int judgeio_Reader_quickly(In r, Int lo, Int hi) { return readQuickly(*r, lo.v, hi.v, true); }

//: judgeio_Reader_Uint64
INLINE Uint64 judgeio_Reader_Uint64(In r) { return readQuickly(*r, 0, -1, false); }

//: judgeio_Reader_Int64In
INLINE Int judgeio_Reader_Int64In(In r, Int lo, Int hi) { return readInteger(*r, lo.v, hi.v); }

//: judgeio_Reader_Count
INLINE Int judgeio_Reader_Count(In r) { return readInteger(*r, 0, 0x7FFFFFFF); }

//: judgeio_Reader_Natural
INLINE Int judgeio_Reader_Natural(In r) { return readInteger(*r, 0, ~0ULL / 2); }

//: judgeio_Reader_More
INLINE bool judgeio_Reader_More(In r) { return findToken(*r); }

//: judgeio_Reader_fail
NORETURN void judgeio_Reader_fail(In r, const String& message) { failInput(*r, message.len ? message.p : "", message.len); }

//: judgeio_Reader_failToken
// The cause is a literal, and so ends with a zero.
NORETURN void judgeio_Reader_failToken(In r, const String& cause) { failToken(*r, cause.p); }

//: lastRead
// What was read since a place in the buffer, to be copied at once.
INLINE String lastRead(Input& r, u32 size) {
	String s;
	s.p = (char*)r.buf + r.pos - size;
	s.len = size;
	return s;
}

//: takeASCII
// It reads the buffered bytes from lowest to DEL.
String takeASCII(Input& r, int lowest) {
	u32 start = r.pos, stop = start, hasText = 0;
	for (; r.buf[stop] >= lowest && r.buf[stop] < 128; stop++) hasText |= r.buf[stop] ^ ' ';
	if (stop > start) passRune(r, hasText ? 'a' : ' ', stop - start);
	return newString(r.buf + start, stop - start);
}

//: judgeio_Reader_token
String judgeio_Reader_token(In in) {
	Input& r = *in;
	String token;
	startToken(r);
	for (int size; peekRune(r, size), nextInToken(r) != -1;) extend(token, lastRead(r, size));
	return token;
}

//: judgeio_Reader_Word
String judgeio_Reader_Word(In in) {
	Input& r = *in;
	startToken(r);
	String word = takeASCII(r, '!');
	for (int size; peekRune(r, size), nextInToken(r) != -1; extend(word, takeASCII(r, '!'))) extend(word, lastRead(r, size));
	return word;
}

//: judgeio_Reader_skipByteOrderMark
void judgeio_Reader_skipByteOrderMark(In r) {
	int size;
	if (!r->last && peekRune(*r, size) == 0xFEFF) r->pos += size, r->last = '\n';
}

//: judgeio_Reader_MoreOnLine
INLINE bool judgeio_Reader_MoreOnLine(In r) { judgeio_Reader_skipByteOrderMark(r); return findToken(*r, true); }

//: judgeio_Reader_Line
// The end of the input ends a line that was begun.
String judgeio_Reader_Line(In in) {
	Input& r = *in;
	judgeio_Reader_skipByteOrderMark(in);
	r.stopped = false;
	if (r.last == '\r' && peekByte(r) == '\n') passRune(r, '\n', 1);
	String line = takeASCII(r, ' ');
	int c, size;
	for (; (c = peekRune(r, size)) != -1 && c != '\r' && c != '\n'; extend(line, takeASCII(r, ' '))) {
		passRune(r, c, size);
		extend(line, lastRead(r, size));
	}
	if (c == -1) checkStreams(r);
	if (c == -1 && r.last != 1) failInput(r, "unexpected end of input");
	r.last = 1;
	passRune(r, c == -1 ? '\n' : c, c != -1);
	r.stopped = true;
	r.owesLF = false;
	if (line.len && line.p[line.len - 1] == 26) line.len--;
	return line;
}

//: judgeio_Reader_peek
INLINE Int judgeio_Reader_peek(In r, Int ahead) { return peekByte(*r, ahead.v); }

//: judgeio_Reader_isWithinLine
INLINE bool judgeio_Reader_isWithinLine(In r) { return r->last == 1; }

//: judgeio_Reader_isAfterCR
INLINE bool judgeio_Reader_isAfterCR(In r) { return r->last == '\r'; }

//: judgeio_Reader_checkSource
INLINE void judgeio_Reader_checkSource(In r) { checkStreams(*r); }

//: startRawRead passRaw
// Line took all of a CRLF, though it did not wait for the LF. A raw read owes it.
void startRawRead(In r) {
	judgeio_Reader_skipByteOrderMark(r);
	if (r->last == '\r' && !r->owesLF && peekByte(*r) == '\n') passRune(*r, '\n', 1);
	r->stopped = false;
	r->runeEnd = 0;
}
INLINE void passRaw(Input& r, int c, int size) {
	passRune(r, c, size);
	r.stopped = r.owesLF = c == '\r' || c == '\n';
}

//: judgeio_Reader_readBytes
Int judgeio_Reader_readBytes(In r, const Slice<Uint8>& data) {
	startRawRead(r);
	u32 count = 0;
	for (peekByte(*r); count < data.len && r->pos < r->end; count++) passRaw(*r, (data.p[count] = r->buf[r->pos]).v, 1);
	return count;
}

//: judgeio_Reader_readRune
Int32 judgeio_Reader_readRune(In in, const Ptr<Int>& length) {
	startRawRead(in);
	Input& r = *in;
	int size, c = peekRune(r, size);
	if (c == -1) return 0;
	r.beforeRune[0] = r.pos, r.beforeRune[1] = r.line, r.beforeRune[2] = r.textLine, r.beforeRune[3] = r.last;
	passRaw(r, c, size);
	r.runeEnd = r.pos;
	*length = size;
	return c < 0 ? 0xFFFD : c;
}

//: judgeio_Reader_unreadRune
bool judgeio_Reader_unreadRune(In in) {
	Input& r = *in;
	if (!r.runeEnd || r.pos != r.runeEnd) return false;
	r.pos = r.beforeRune[0], r.line = r.beforeRune[1], r.textLine = r.beforeRune[2], r.last = r.beforeRune[3];
	r.runeEnd = r.stopped = false;
	return r.owesLF = true;
}

//: judgeio_newReader pullFrom countOf
template <class R> u32 countOf(Input& r, const R& results) { r.failure = results.R2; return results.R1.v; }
template <class S> u32 pullFrom(Input& r) {
	return countOf(r, static_cast<S*>(r.source.block)->call(Slice<Uint8>((Uint8*)r.buf + r.end, 65535 - r.end, Ref())));
}
template <class S> Ptr<Input> judgeio_newReader(const Func<S>& pull) {
	Ptr<Input> r = newZero<Input>();
	r->pull = pullFrom<S>;
	r->source = pull.owner;
	return r;
}

//: judgeio_Reader_loadSource
template <class F> void judgeio_Reader_loadSource(In r, const Ptr<F>& to) { to->owner = r->source; }

//: judgeio_Run FinalFlush
struct FinalFlush : Deferred { void call() { flushOut(runOutput); runFlush = 0; } };
template <class F> void judgeio_Run(const F& solve) {
	static Input in;
	defer(runFlush = new FinalFlush);
	try { solve->call(borrow(in), borrow(runOutput)); } catch (int) {}
	runDeferred(runFlush->olderCall);
	if (runOutput.failed) checkStreams(in);
}

//: judgeio_Stop
void judgeio_Stop() {
	if (!runFlush) panic("judgeio: Stop outside Run");
	runDeferred(runFlush);
	throw 0;
}
