package scene

import (
	"math"
	"time"

	"pegderby/engine/track/race"
)

// Placings are the first three of a race, the winner first. A place that nobody took is left zero.
type Placings [3]Placing

// Placing is where a horse was as the winner crossed the line.
type Placing struct {
	Horse race.Horse
	// Behind is the share of its lane that it had yet to run, from 0 to 1.
	Behind float64
}

// These are in the units of a horse's drawing.
const (
	horseLength = 330
	// leastGap shows the order of horses that were level, and keeps one's jockey off the other's number.
	leastGap = 70
)

// A place's horse is drawn at this size, as if nearer or farther, and this many frames out of step with the winner.
var (
	placeScales   = [3]float64{1.08, 1, .93}
	placeStaggers = [3]float64{0, -2, 2}
)

// gaps returns how far each nose is behind the winner's. A whole lane stands for
// seven lengths, and for fewer in a tall view, where the horses would otherwise be tiny.
func (p Placings) gaps(view Rect) (gaps [3]float64, longest float64) {
	lengths := mix(3.5, 7, portion(view.Width/view.Height-.6, .7))
	for place := 1; place < len(p) && p[place].Horse != 0; place++ {
		longest = max(p[place].Behind*lengths*horseLength, longest+leastGap)
		gaps[place] = longest
	}
	return gaps, longest
}

// field is the placed horses as a camera beside the course sees them.
type field struct {
	placed Placings
	gaps   [3]float64
	// zoom is the CSS pixels in a unit of a horse's drawing, nose the X of the winner's, and grounds the Y of each one's hooves.
	zoom, nose float64
	grounds    [3]float64
	// frames counts the winner's gallop up to 0, at the line.
	frames float64
}

// zoomToFit widens a view until the last horse's tail is in it, with the winner's nose so far from its left.
func zoomToFit(closest, room, longestGap float64) float64 {
	return min(closest, room/(longestGap*placeScales[0]+horseWidth*mix(placeScales[0], placeScales[1], portion(longestGap, 100))))
}

// figures yields the horses from the farthest to the winner, who is nearest.
func (d field) figures(yield func(place int, g figure) bool) {
	for place := len(d.placed) - 1; place >= 0; place-- {
		scale, nose := d.zoom*placeScales[place], d.nose-d.gaps[place]*d.zoom*placeScales[0]
		g := figure{d.placed[place].Horse, striding(d.frames + placeStaggers[place]), Point{nose - noseX*scale, d.grounds[place] - hoofY*scale}, scale}
		if g.horse != 0 && !yield(place, g) {
			return
		}
	}
}

// groundShadow lays the figure's outline flat beneath it.
func (g figure) groundShadow(colour Colour) Mark {
	return g.posed(shadowSheet, Rect{shadowBox.X, hoofY - 38, shadowBox.Width, 48}).tinted(colour.faded(.4))
}

// addFinish adds the run-in or the photograph, if the picture has one and the page a place for it.
func (f *Frame) addFinish(picture Picture, layout Layout, now instant) {
	if layout[Sideways].Empty() {
		f.addUprightFinish(picture, layout, now)
		return
	}
	centre, upright := layout[Sideways].Centre(), Layout{}
	for _, spot := range []Spot{Screen, FarScreen, Plates, Print, FarPrint} {
		at := layout[spot].Centre()
		upright[spot] = around(centre.moved(at.Y-centre.Y, centre.X-at.X), layout[spot].Height, layout[spot].Width)
	}
	turn(f.group(func() { f.addUprightFinish(picture, upright, now) }), math.Pi/2, centre)
}

func (f *Frame) addUprightFinish(picture Picture, layout Layout, now instant) {
	runIn, running := picture.Motion.(RunIn)
	switch {
	case running && !now.calm:
		// The last frame stays until the page moves on, or the table would show for an instant before the photograph.
		if now.motion == nil {
			now.elapsed = runIn.Duration()
		}
		f.addBothWays(layout[Screen], layout[FarScreen], func(view Rect) {
			f.addRunIn(runIn.Placed, view, layout.heightOfPlates(), now)
		})
	case picture.Print[0].Horse != 0:
		f.addBothWays(layout[Print], layout[FarPrint], func(view Rect) { f.addPrint(picture.Print, view, now) })
		if _, taken := now.motion.(Photo); taken && !now.calm && !f.Empty() {
			const anyWindow = 2e4
			f.add(box(around(Point{}, anyWindow, anyWindow), white.faded(.8*(1-now.during(0, photoFlash)))))
		}
	}
}

func (f *Frame) addBothWays(near, far Rect, add func(view Rect)) {
	if !near.Empty() {
		add(near)
	}
	if !far.Empty() {
		turn(f.group(func() { add(far) }), math.Pi, far.Centre())
	}
}

// heightOfPlates returns how much of the foot of the Screen spot the page covers.
func (l Layout) heightOfPlates() float64 {
	if l[Plates].Empty() {
		return 0
	}
	return min(max(l[Screen].Bottom()-l[Plates].Y, 0), l[Screen].Height/2)
}

// addClods throws up the turf behind a horse's hind feet. Each clod flies for one stride, and is then thrown again.
func (f *Frame) addClods(g figure, galloped time.Duration, soil, grass Colour) {
	const clods = 12
	random := scatter(int(g.horse), 0)
	for clod := range clods {
		_, flown := math.Modf(float64(galloped)/float64(strideFrames*strideFrame) + float64(clod)/clods)
		at := g.point(Point{150 - flown*(170+50*random()), hoofY - 3 - arc(.85*flown)*(36+26*random())})
		size, spin, opacity := g.scale*(9+4*random()), 9*flown*random()+1, portion(1-flown, .25)
		if clod%3 == 0 {
			puff := g.scale * mix(10, 26, flown)
			f.add(disc(Point{at.X, g.point(Point{Y: hoofY}).Y - puff}, puff, lampLight.faded(.3*(1-flown))).blurred(puff))
		}
		f.add(box(around(at, size, .7*size), soil.faded(opacity)).rounded(size/5).turned(spin, at))
		if clod%2 == 0 {
			f.add(pill(around(at.moved(0, -.45*size), .9*size, .35*size), grass.faded(opacity)).turned(spin, at))
		}
	}
}
