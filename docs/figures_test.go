package docs_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// ratiosBySection returns the column "Ratio" of performance.md, by anchor.
func ratiosBySection(t *testing.T) map[string][]float64 {
	ratios, anchor, column := map[string][]float64{}, "", -1
	for _, line := range strings.Split(readFile(t, "performance.md"), "\n") {
		switch cells := strings.Split(line, " | "); {
		case strings.HasPrefix(line, "#"):
			anchor, column = strings.ToLower(strings.ReplaceAll(strings.TrimLeft(line, "# "), " ", "-")), -1
		case slices.Contains(cells, "Ratio"):
			column = slices.Index(cells, "Ratio")
		case column > 0 && column < len(cells):
			ratio, err := strconv.ParseFloat(cells[column], 64)
			must(t, err)
			ratios[anchor] = append(ratios[anchor], ratio)
		}
	}
	return ratios
}

func TestHeadlinesAreTheWorstAndBestOfTheirSection(t *testing.T) {
	ratios := ratiosBySection(t)
	headline := regexp.MustCompile(`performance\.md#([\w-]+)\) \| (\S+) \| (\S+) \|`)
	for _, page := range matching(t, "../README*.md") {
		rows := headline.FindAllStringSubmatch(readFile(t, page), -1)
		if len(rows) == 0 {
			t.Errorf("%s has no headline figures", page)
		}
		for _, row := range rows {
			worst, _ := strconv.ParseFloat(row[2], 64)
			best, _ := strconv.ParseFloat(row[3], 64)
			if measured := ratios[row[1]]; len(measured) == 0 || worst != slices.Min(measured) || best != slices.Max(measured) {
				t.Errorf("%s gives %v to %v for %s, which has %v", page, worst, best, row[1], measured)
			}
		}
	}
}
