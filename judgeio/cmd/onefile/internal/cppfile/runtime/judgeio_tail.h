//: failInput
// Within Run it is status 1, and elsewhere a panic. The Reader of stdin is Run's.
NORETURN void failInput(Input& r, const char* message, u32 size) {
	u32 line = r.stopped ? r.line : 1 + (r.drained && r.pos == r.end && r.last != 1 ? r.textLine : r.line);
	bool inRun = runFlush || !r.pull;
	runDeferred(runFlush ? runFlush->olderCall : inRun ? lastDeferred : 0);
	fprintf(stderr, "%sjudgeio: line %u: %.*s\n", inRun ? "" : "panic: ", line, int(size), message);
	finish(inRun ? 1 : 2);
}

//: failToken
NORETURN void failToken(Input& r, const char* cause, u64 lo, u64 hi, bool isSigned) {
	char message[300], *p = message, low[22] = "", high[22] = "";
	u8* s = r.shown;
	*p++ = '"';
	for (u32 i = 0; i < r.shownSize; i++) {
		const char* e = s[i] && s[i] < 'a' ? strchr("\"\"\\\\\aa\bb", s[i]) : 0;
		p += sprintf(p, e ? "\\%c" : s[i] < 32 || s[i] > 126 ? "\\x%02x" : "%c", e ? e[1] : s[i]);
	}
	if (r.isInvalid) cause = "is not UTF-8";
	if (!*s || !s[r.shownSize - 1] || (r.shownSize > 1 && *s + s[1] == 0xFF + 0xFE)) cause = "is not UTF-8 (Windows shells save UTF-16)";
	p += sprintf(p, "\"%s %s", r.isCut ? "..." : "", cause ? cause : "is out of range ");
	if (!cause) sprintf(p, "%s..%s", digitsBefore(low + 21, lo, i64(lo) < 0), digitsBefore(high + 21, hi, isSigned && i64(hi) < 0));
	failInput(r, message);
}
