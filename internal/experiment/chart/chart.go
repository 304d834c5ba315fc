// Package chart draws the line and bar charts of tables and reports.
package chart

import (
	"cmp"
	"fmt"
	"image/color"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgpdf"
	"gonum.org/v1/plot/vg/vgsvg"
)

// Chart has either lines or bars.
type Chart struct {
	Name   string `json:"name"` // for its files
	Title  string `json:"title"`
	XLabel string `json:"x_label"`
	Lines  []Line `json:"lines,omitempty"`
	Bars   []Bar  `json:"bars,omitempty"`
}

// Line is a curve, with a band around it if Low and High are given.
type Line struct {
	Label string    `json:"label"`
	X     []float64 `json:"x"`
	Y     []float64 `json:"y"`
	Low   []float64 `json:"low,omitempty"`
	High  []float64 `json:"high,omitempty"`
}

// Bar is a horizontal bar, with a whisker of Spread to each side.
type Bar struct {
	Label  string  `json:"label"`
	Value  float64 `json:"value"`
	Spread float64 `json:"spread"`
}

const (
	width      = 380
	plotHeight = 220
	rowHeight  = 15 // of a bar or a legend entry
	maxLabel   = 44
)

// colour cycles through the Okabe-Ito palette, which colour-blind readers can tell apart.
func colour(i int, alpha uint8) color.Color {
	palette := [][3]uint8{{0, 114, 178}, {213, 94, 0}, {0, 158, 115}, {204, 121, 167}, {230, 159, 0}, {86, 180, 233}, {60, 60, 60}}
	c := palette[i%len(palette)]
	return color.NRGBA{c[0], c[1], c[2], alpha}
}

// SVG writes the chart as SVG.
func (c Chart) SVG(w io.Writer) error {
	var svg strings.Builder
	if err := c.write(&svg, vgsvg.New(width, c.height())); err != nil {
		return err
	}
	// Few readers have the font that the text was measured in. Arial has its widths.
	_, err := io.WriteString(w, strings.ReplaceAll(svg.String(), "font-family:Liberation Sans", "font-family:Liberation Sans,Arial,sans-serif"))
	return err
}

// PDF writes the chart as PDF.
func (c Chart) PDF(w io.Writer) error { return c.write(w, vgpdf.New(width, c.height())) }

func (c Chart) legendHeight() vg.Length {
	if len(c.Lines) == 0 || c.Lines[0].Label == "" {
		return 0
	}
	return vg.Length(rowHeight * len(c.Lines))
}

func (c Chart) height() vg.Length {
	if len(c.Bars) > 0 {
		return vg.Length(70 + rowHeight*len(c.Bars))
	}
	return plotHeight + c.legendHeight()
}

func (c Chart) write(w io.Writer, canvas vg.CanvasWriterTo) error {
	p, legend := plot.New(), plot.NewLegend()
	p.Title.Text, p.X.Label.Text = c.Title, c.XLabel
	p.Title.Padding = 6
	p.X.Tick.Marker, p.Y.Tick.Marker = roundTicks{}, roundTicks{}
	for _, style := range []*text.Style{&p.Title.TextStyle, &p.X.Label.TextStyle, &p.X.Tick.Label, &p.Y.Tick.Label, &legend.TextStyle} {
		style.Font = font.Font{Typeface: "Liberation", Variant: "Sans", Size: 10}
	}
	p.Title.TextStyle.Font.Size = 12
	add := c.addLines
	if len(c.Bars) > 0 {
		add = c.addBars
	}
	if err := add(p, &legend); err != nil {
		return fmt.Errorf("chart %q: %w", c.Title, err)
	}
	area := draw.New(canvas)
	area.SetColor(color.White)
	area.Fill(area.Path())
	p.Draw(draw.Crop(area, 6, -10, c.legendHeight()+2, -6))
	// Below the plot, the legend can hide no curve.
	legend.Left, legend.XOffs, legend.YOffs, legend.Padding = true, 40, 8, 4
	legend.Draw(area)
	_, err := canvas.WriteTo(w)
	return err
}

func (c Chart) addLines(p *plot.Plot, legend *plot.Legend) error {
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = nil, color.Gray{Y: 230}
	p.Add(grid)
	whole := true
	for i, line := range c.Lines {
		whole = whole && !slices.ContainsFunc(line.X, func(x float64) bool { return x != math.Trunc(x) })
		if line.Low != nil {
			high := points(line.X, line.High)
			slices.Reverse(high)
			band, err := plotter.NewPolygon(append(points(line.X, line.Low), high...))
			if err != nil {
				return err
			}
			band.Color, band.Width = colour(i, 45), 0
			p.Add(band)
		}
		curve, dots, err := plotter.NewLinePoints(points(line.X, line.Y))
		if err != nil {
			return err
		}
		curve.Color, curve.Width = colour(i, 255), 1.5
		// Dashes let a line show through another that lies on it.
		curve.Dashes = [][]vg.Length{nil, {6, 3}, {2, 2}}[i%3]
		p.Add(curve)
		if len(line.X) <= 12 {
			dots.Color, dots.Shape, dots.Radius = curve.Color, draw.CircleGlyph{}, 2
			p.Add(dots)
		}
		if c.legendHeight() > 0 {
			legend.Add(shorten(line.Label, 60), curve)
		}
	}
	pad := cmp.Or(p.Y.Max-p.Y.Min, math.Abs(p.Y.Max), 1) / 20
	p.Y.Min, p.Y.Max = p.Y.Min-pad, p.Y.Max+pad
	if whole {
		p.X.Tick.Marker = roundTicks{least: 1}
	}
	return nil
}

func (c Chart) addBars(p *plot.Plot, _ *plot.Legend) error {
	var values plotter.Values
	var labels []string
	var whiskers struct {
		plotter.XYs
		plotter.XErrors
	}
	for _, bar := range slices.Backward(c.Bars) {
		if bar.Spread > 0 {
			whiskers.XYs = append(whiskers.XYs, plotter.XY{X: bar.Value, Y: float64(len(values))})
			whiskers.XErrors = append(whiskers.XErrors, struct{ Low, High float64 }{bar.Spread, bar.Spread})
		}
		values, labels = append(values, bar.Value), append(labels, shorten(bar.Label, maxLabel)+" ")
	}
	bars, err := plotter.NewBarChart(values, rowHeight-5)
	if err != nil {
		return err
	}
	bars.Horizontal, bars.Color, bars.LineStyle.Width = true, colour(5, 255), 0
	p.Add(bars)
	if len(whiskers.XYs) > 0 {
		errorBars, err := plotter.NewXErrorBars(whiskers)
		if err != nil {
			return err
		}
		p.Add(errorBars)
	}
	p.NominalY(labels...)
	return nil
}

// roundTicks marks round values, written in full where the library would use exponents.
type roundTicks struct {
	least float64 // step
}

func (r roundTicks) Ticks(low, high float64) []plot.Tick {
	if !(high-low > 1e-9*math.Abs(high)) {
		return []plot.Tick{{Value: low, Label: strconv.FormatFloat(low, 'g', 6, 64)}}
	}
	step := max(r.least, math.Pow(10, math.Floor(math.Log10((high-low)/3))))
	for _, factor := range []float64{2, 2.5, 2} {
		if (high-low)/step > 7 {
			step *= factor
		}
	}
	decimals := max(0, int(-math.Floor(math.Log10(step)+1e-9)))
	var marks []plot.Tick
	for i := math.Ceil(low / step); i*step <= high; i++ {
		value := i*step + 0 // adding zero turns -0 into 0
		marks = append(marks, plot.Tick{Value: value, Label: strconv.FormatFloat(value, 'f', decimals, 64)})
	}
	return marks
}

func points(x, y []float64) plotter.XYs {
	xys := make(plotter.XYs, len(x))
	for i := range xys {
		xys[i] = plotter.XY{X: x[i], Y: y[i]}
	}
	return xys
}

func shorten(label string, limit int) string {
	if runes := []rune(label); len(runes) > limit {
		return string(runes[:limit/2-2]) + "..." + string(runes[len(runes)-limit/2+1:])
	}
	return label
}
