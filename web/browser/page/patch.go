//go:build js

package page

import (
	"slices"
	"sync"
	"syscall/js"

	"pegderby/web/core/dom"
)

// mounted is a node and the part of the document that shows it. Calls into
// JavaScript are slow, so trees are compared in Go and only changes cross over.
type mounted struct {
	node     *dom.Node
	element  js.Value
	parent   *mounted
	children []*mounted
	// id is set on an element with handlers, to find it again from an event.
	id int
}

const (
	idProperty   = "pegderbyNode"
	svgNamespace = "http://www.w3.org/2000/svg"
)

// tree keeps one element of the document in step with a dom.Node.
type tree struct {
	root    *mounted
	handled map[int]*mounted
	lastID  int
	news    news
	// language is that of the last patch, and translating is set while a patch changes it.
	language    string
	translating bool
}

// news is what a patch did that needs more work once it is in the document. Noting it spares a search of the page.
type news struct {
	dialogs, flights []js.Value
	// spots is set if a place for the canvas came or went.
	spots bool
}

func newTree(root js.Value) *tree { return &tree{root: adopt(root), handled: map[int]*mounted{}} }

func (t *tree) show(children []*dom.Node, language string) news {
	t.news, t.language, t.translating = news{}, language, t.language != "" && t.language != language
	t.patchChildren(t.root, children, false)
	if len(t.news.dialogs) > 0 {
		t.openDialogs()
	}
	return t.news
}

// openDialogs keeps the stack in the page's order. The browser puts the latest on top, which
// would let a winner's circle cover the list in which the correction that brought it was made.
func (t *tree) openDialogs() {
	dialogs := items(document.Call("querySelectorAll", "dialog"))
	first := slices.IndexFunc(dialogs, func(dialog js.Value) bool { return slices.ContainsFunc(t.news.dialogs, dialog.Equal) })
	for _, dialog := range dialogs[max(first, 0):] {
		dialog.Call("close")
		dialog.Call("showModal")
		centre(dialog)
	}
}

func (t *tree) create(parent *mounted, node *dom.Node, inSVG bool) *mounted {
	created := &mounted{node: &dom.Node{}, parent: parent}
	switch {
	case node.Tag == "":
		created.node, created.element = node, document.Call("createTextNode", node.Content)
	case inSVG || node.Tag == "svg":
		created.element = document.Call("createElementNS", word(svgNamespace), word(node.Tag))
	default:
		created.element = document.Call("createElement", word(node.Tag))
	}
	switch node.Tag {
	case "dialog":
		t.news.dialogs = append(t.news.dialogs, created.element)
	case "use":
		wakeSymbols()
	}
	t.patch(created, node, inSVG)
	return created
}

// wakeSymbols unhides the horse's drawings, whose gradients and filters do not work until then.
var wakeSymbols = sync.OnceFunc(func() { document.Call("getElementById", "symbols").Set("hidden", false) })

func (t *tree) patch(m *mounted, node *dom.Node, inSVG bool) {
	old := m.node
	if old == node {
		return
	}
	m.node = node
	if node.Tag == "" {
		if old.Content != node.Content {
			m.element.Set("nodeValue", node.Content)
		}
		return
	}
	if old.Classes != node.Classes {
		m.element.Call("setAttribute", word("class"), word(node.Classes))
	}
	if node.Handlers != nil && m.id == 0 {
		t.lastID++
		m.id, t.handled[t.lastID] = t.lastID, m
		m.element.Set(idProperty, m.id)
	}
	// Children come first, since a select takes only the value of an option that it has.
	t.patchChildren(m, node.Children, inSVG || node.Tag == "svg")
	if len(old.Attributes)+len(node.Attributes) > 0 {
		t.patchAttributes(m.element, old, node)
	}
}

func (t *tree) patchAttributes(element js.Value, old, node *dom.Node) {
	for _, attribute := range old.Attributes {
		switch _, kept := node.Get(attribute.Name); {
		case kept:
		case attribute.IsVariable():
			element.Get("style").Call("removeProperty", attribute.Name)
		default:
			element.Call("removeAttribute", attribute.Name)
		}
	}
	for _, attribute := range node.Attributes {
		switch {
		case slices.Contains(old.Attributes, attribute):
		case attribute.IsVariable():
			element.Get("style").Call("setProperty", word(attribute.Name), attribute.Value)
		case attribute.Name == "value" && node.Tag != "option":
			element.Set("value", attribute.Value)
		default:
			element.Call("setAttribute", word(attribute.Name), attribute.Value)
			if t.news.spots = t.news.spots || attribute.Name == dom.Spot; attribute.Name == dom.Flight {
				t.news.flights = append(t.news.flights, element)
			}
		}
	}
	// A tap ticks a box whether or not the app agrees, so the app's word is restated.
	if kind, _ := node.Get("type"); kind == "radio" || kind == "checkbox" {
		_, checked := node.Get("checked")
		element.Set("checked", checked)
	}
}

func (t *tree) patchChildren(parent *mounted, nodes []*dom.Node, inSVG bool) {
	// Most elements keep the children that they had, which needs no search and makes no garbage.
	if slices.EqualFunc(parent.children, nodes, func(m *mounted, node *dom.Node) bool { return t.isLike(m.node, node) }) {
		for i, node := range nodes {
			t.patch(parent.children[i], node, inSVG)
		}
		return
	}
	unmatched := slices.Clone(parent.children)
	children := make([]*mounted, len(nodes))
	for i, node := range nodes {
		if match := slices.IndexFunc(unmatched, func(m *mounted) bool { return t.isLike(m.node, node) }); match >= 0 {
			children[i] = unmatched[match]
			unmatched = slices.Delete(unmatched, match, match+1)
		}
	}
	// Last first, so that stacked dialogs hand the focus back in order.
	for _, gone := range slices.Backward(unmatched) {
		t.release(gone)
		gone.element.Call("remove")
	}
	// inPlace is what the document has after the children placed so far.
	inPlace := slices.DeleteFunc(parent.children, func(m *mounted) bool { return slices.Contains(unmatched, m) })
	for i, node := range nodes {
		if children[i] == nil {
			children[i] = t.create(parent, node, inSVG)
		} else {
			t.patch(children[i], node, inSVG)
		}
		switch child := children[i]; {
		case len(inPlace) == 0:
			parent.element.Call("appendChild", child.element)
		case inPlace[0] == child:
			inPlace = inPlace[1:]
		default:
			parent.element.Call("insertBefore", child.element, inPlace[0].element)
			inPlace = slices.DeleteFunc(inPlace, func(m *mounted) bool { return m == child })
		}
	}
	parent.children = children
}

// isLike sets keys aside when the language changes, since many are words: the
// page then keeps its elements, and with them the focus and the scrolling.
func (t *tree) isLike(old, node *dom.Node) bool {
	if t.translating {
		return old.IsLike(&dom.Node{Tag: node.Tag, Classes: node.Classes, Key: old.Key})
	}
	return old.IsLike(node)
}

func (t *tree) release(m *mounted) {
	if m.node.Tag == "dialog" {
		m.element.Call("close")
	}
	if _, isSpot := m.node.Get(dom.Spot); isSpot {
		t.news.spots = true
	}
	delete(t.handled, m.id)
	for _, child := range m.children {
		t.release(child)
	}
}

// handler returns the nearest element from target outwards that handles an event.
func (t *tree) handler(target js.Value, event dom.Event) *mounted {
	for ; target.Truthy(); target = target.Get("parentNode") {
		if id := target.Get(idProperty); id.Truthy() {
			m := t.handled[id.Int()]
			for m != nil && m.node.Handlers[event] == nil {
				m = m.parent
			}
			return m
		}
	}
	return nil
}

// words has the views' tags, classes and names of attributes, of which there are only so many.
var words = map[string]js.Value{}

// word saves making a string anew in JavaScript, which costs more than the call that it is for.
func word(text string) js.Value {
	value, found := words[text]
	if !found {
		value = js.ValueOf(text)
		words[text] = value
	}
	return value
}

func items(list js.Value) []js.Value {
	values := make([]js.Value, list.Length())
	for i := range values {
		values[i] = list.Index(i)
	}
	return values
}
