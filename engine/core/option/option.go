// Package option gives the fields of a game's rules their public names, so
// that the command line, links, forms and saves all read and write them alike.
package option

import (
	"fmt"
	"slices"
	"strings"

	"pegderby/engine/core/refusal"
)

// Option is one named field of the rules R.
type Option[R any] struct {
	Name string
	// Values lists the choices, and is empty for an option that is typed.
	Values []string
	// Get takes a pointer only because every save asks every option, and a copy for each would be most of its cost.
	Get func(*R) string
	// Set leaves the rules unchanged when it refuses the value.
	Set func(*R, string) error

	applies func(R) bool
}

// When returns the option marked as having an effect only where applies returns true.
func (o Option[R]) When(applies func(R) bool) Option[R] {
	o.applies = applies
	return o
}

// Applies reports whether the option makes any difference under these rules.
func (o Option[R]) Applies(rules R) bool { return o.applies == nil || o.applies(rules) }

// Within returns an option of the rules R as an option of something that holds such rules.
func Within[Whole, R any](o Option[R], part func(*Whole) *R) Option[Whole] {
	return Option[Whole]{
		Name: o.Name, Values: o.Values,
		Get:     func(whole *Whole) string { return o.Get(part(whole)) },
		Set:     func(whole *Whole, typed string) error { return o.Set(part(whole), typed) },
		applies: func(whole Whole) bool { return o.Applies(*part(&whole)) },
	}
}

// Setting is an option's value in its written form.
type Setting struct{ Name, Value string }

// Error is a refusal that belongs to one option.
type Error struct {
	Option string
	Cause  error
}

func (e *Error) Error() string { return fmt.Sprintf("%s: %v", e.Option, e.Cause) }
func (e *Error) Unwrap() error { return e.Cause }

// List is every option of one game.
type List[R any] []Option[R]

// Find returns the option with a name.
func (l List[R]) Find(name string) (Option[R], bool) {
	i := slices.IndexFunc(l, func(o Option[R]) bool { return o.Name == name })
	if i < 0 {
		return Option[R]{}, false
	}
	return l[i], true
}

// With returns the rules with the settings made, or the first refusal.
func (l List[R]) With(rules R, settings ...Setting) (R, error) {
	changed := rules
	for _, setting := range settings {
		option, found := l.Find(setting.Name)
		if !found {
			return rules, refusal.New("option.unknown", "there is no option called %q: the options are %s", refusal.Excerpt(setting.Name), l.names())
		}
		if err := option.Set(&changed, setting.Value); err != nil {
			return rules, &Error{Option: setting.Name, Cause: err}
		}
	}
	return changed, nil
}

// Settings writes out every option.
func (l List[R]) Settings(rules R) []Setting {
	settings := make([]Setting, len(l))
	for i, option := range l {
		settings[i] = Setting{option.Name, option.Get(&rules)}
	}
	return settings
}

// Changes writes out the options in which rules differ from base.
func (l List[R]) Changes(base, rules R) []Setting {
	changes := []Setting{}
	for _, option := range l {
		if value := option.Get(&rules); value != option.Get(&base) {
			changes = append(changes, Setting{option.Name, value})
		}
	}
	return changes
}

func (l List[R]) names() string {
	names := make([]string, len(l))
	for i, option := range l {
		names[i] = option.Name
	}
	return strings.Join(names, ", ")
}
