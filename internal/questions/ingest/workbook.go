package ingest

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"semparse/internal/questions/cell"
	"semparse/internal/textfile"
)

// A workbook gives its cells as they are stored, and not as they are shown: numbers with
// all their digits, and dates in ISO form.
type workbook struct {
	*excelize.File
	from1904 bool
}

// A stream of rows has no cell styles. So each style's number format is replaced by
// one that shows the number as it is stored, after a mark if it is a date or a time.
const (
	asStored = 49 // the id of the format for text
	dateMark = "\ue000"
	timeMark = "\ue001"
)

var (
	formatLiterals = regexp.MustCompile(`"[^"]*"|\\.|\[[^hms\]][^\]]*\]|\[[a-z]{3,}\]|general|_.|\*.`)
	isPadded       = regexp.MustCompile(`^00+$`).MatchString
)

func (f *fileSource) workbook(name string) (*workbook, error) {
	if book := f.books[name]; book != nil {
		return book, nil
	}
	file, err := f.openFile(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	book := new(workbook)
	if book.File, err = excelize.OpenReader(file); err == nil {
		f.books[name] = book
		err = book.markFormats()
	}
	if err != nil {
		return nil, textfile.Errorf(filepath.Join(f.dir, name), 0, "cannot be read as a workbook: %w", err)
	}
	return book, nil
}

func (b *workbook) markFormats() error {
	properties, err := b.GetWorkbookProps()
	if err != nil {
		return err
	}
	b.from1904 = properties.Date1904 != nil && *properties.Date1904
	if b.Styles == nil || b.Styles.CellXfs == nil {
		return nil
	}
	for i := range len(b.Styles.CellXfs.Xf) {
		style, err := b.GetStyle(i)
		if err != nil {
			return err
		}
		marked := new(asStored)
		if format := markedFormat(style); format != "" {
			id, err := b.NewStyle(&excelize.Style{CustomNumFmt: &format})
			if err != nil {
				return err
			}
			marked = b.Styles.CellXfs.Xf[id].NumFmtID
		}
		b.Styles.CellXfs.Xf[i].NumFmtID = marked
	}
	return nil
}

// markedFormat is the format that stands in for a style's. The ids are those of ECMA-376, 18.8.30.
func markedFormat(style *excelize.Style) string {
	id, code := style.NumFmt, ""
	if style.CustomNumFmt != nil {
		id, code = 0, formatLiterals.ReplaceAllString(strings.ToLower(*style.CustomNumFmt), "")
	}
	switch {
	case 14 <= id && id <= 17, id == 22, 27 <= id && id <= 36, 50 <= id && id <= 58, strings.ContainsAny(code, "yd"), strings.Contains(code, "mmm"):
		return `"` + dateMark + `"0.00000000`
	case 18 <= id && id <= 21, 45 <= id && id <= 47, strings.ContainsAny(code, "hs"):
		return `"` + timeMark + `"0.00000000`
	case isPadded(code):
		return code // postal codes
	}
	return ""
}

// parts lists the sheets. One with a name such as Sheet1 is called after
// the file; where there are other files, the file's name comes first.
func (b *workbook) parts(file string, amongOthers bool) (parts []*part, skipped []Skipped) {
	for _, sheet := range b.GetSheetList() {
		pivots, _ := b.GetPivotTables(sheet)
		switch visible, _ := b.GetSheetVisible(sheet); {
		case len(pivots) > 0 || strings.Contains(strings.ToLower(sheet), "pivot"):
			skipped = append(skipped, Skipped{sheet, "a pivot sheet"})
		case !visible:
			skipped = append(skipped, Skipped{sheet, "a hidden sheet"})
		case b.holdsNoTable(sheet):
			skipped = append(skipped, Skipped{sheet, "empty, or only a note"})
		default:
			parts = append(parts, &part{name: sheet, file: file, sheet: sheet})
		}
	}
	stem, _ := splitName(file)
	for _, p := range parts {
		isOtherDefault := func(o *part) bool { return o != p && (isDefaultSheet(o.sheet) || strings.EqualFold(o.sheet, stem)) }
		if len(parts) == 1 && amongOthers || isDefaultSheet(p.sheet) && !slices.ContainsFunc(parts, isOtherDefault) {
			p.name = stem
		} else if amongOthers {
			p.name = stem + " " + p.sheet
		}
	}
	return parts, skipped
}

func (b *workbook) holdsNoTable(sheet string) (isNote bool) {
	err := b.withRows(sheet, sheet, func(rows *textfile.Table) error {
		isNote = len(rows.Header) == 1 && !rows.Next()
		return nil
	})
	return isNote || errors.Is(err, textfile.ErrEmptyTable)
}

var isDefaultSheet = regexp.MustCompile(`(?i)^(sheet|tabelle|feuil|hoja|blad|foglio|data) ?\d*$`).MatchString

func (b *workbook) withRows(name, sheet string, use func(*textfile.Table) error) error {
	rows, err := b.Rows(sheet)
	if err != nil {
		return &textfile.Error{File: name, Err: err}
	}
	defer rows.Close()
	table, err := textfile.NewGrid(name, func() ([]string, error) {
		if !rows.Next() {
			return nil, cmp.Or(rows.Error(), io.EOF)
		}
		cells, err := rows.Columns()
		for i, text := range cells {
			cells[i] = strings.TrimSpace(b.spell(text))
		}
		return cells, err
	})
	if err != nil {
		return err
	}
	return use(table)
}

// spell writes a cell as a clean CSV file would.
func (b *workbook) spell(text string) string {
	if !strings.ContainsAny(text, dateMark+timeMark) {
		return text
	}
	number := strings.Replace(strings.Replace(text, dateMark, "", 1), timeMark, "", 1)
	x, err := strconv.ParseFloat(number, 64)
	if seconds := int(math.Round(x * 86400)); err == nil && strings.Contains(text, timeMark) {
		return fmt.Sprintf("%02d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	date, dateErr := excelize.ExcelDateToTime(x, b.from1904)
	if err != nil || dateErr != nil {
		return number
	}
	return cell.FormatDate(float64(date.Round(time.Second).Unix()) / 86400)
}
