package docs_test

import (
	"slices"
	"strings"
	"testing"
)

func TestTranslatedJudgesHaveTheSameVersionsAndLimits(t *testing.T) {
	rows := func(page string) []string {
		text := strings.NewReplacer(" assumed", "", "（假定）", "", "无", "none").Replace(readFile(t, page))
		return firstGroups("(?m)^(\\| `[a-z]+` \\| \\S+ \\| \\d+) ", text)
	}
	if english, chinese := rows("submitting.md"), rows("submitting.zh-CN.md"); len(english) == 0 || !slices.Equal(english, chinese) {
		t.Errorf("submitting.md has %q, and its translation %q", english, chinese)
	}
}
