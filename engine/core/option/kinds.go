package option

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pegderby/engine/core/refusal"
)

// The written values of a Switch.
const (
	On  = "on"
	Off = "off"
)

// Typed returns an option that is read by parse and written by its String method.
func Typed[R any, V fmt.Stringer](name string, field func(*R) *V, parse func(string) (V, error)) Option[R] {
	return newOption(name, nil, field, parse, V.String)
}

// Choice returns an option that takes one of a few words.
func Choice[R any, V ~string](name string, field func(*R) *V, values ...V) Option[R] {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = string(value)
	}
	parse := func(typed string) (V, error) {
		if word := fold(typed); slices.Contains(words, word) {
			return V(word), nil
		}
		return "", NotOneOf(typed, words...)
	}
	return newOption(name, words, field, parse, func(value V) string { return string(value) })
}

// Switch returns an option that is on or off.
func Switch[R any](name string, field func(*R) *bool) Option[R] {
	return newOption(name, []string{Off, On}, field, ParseSwitch, WriteSwitch)
}

// WriteSwitch returns On or Off.
func WriteSwitch(on bool) string {
	if on {
		return On
	}
	return Off
}

// Count returns an option that takes a whole number from least to most.
func Count[R any](name string, field func(*R) *int, least, most int) Option[R] {
	const mostListed = 6 // a longer range is typed, not chosen
	var values []string
	for n := least; n <= most && most-least < mostListed; n++ {
		values = append(values, strconv.Itoa(n))
	}
	parse := func(typed string) (int, error) {
		if least == 0 && fold(typed) == Off {
			return 0, nil
		}
		return ParseCount(typed, least, most)
	}
	return newOption(name, values, field, parse, strconv.Itoa)
}

// ParseSwitch reads the usual words for on and off.
func ParseSwitch(typed string) (bool, error) {
	switch fold(typed) {
	case On, "yes", "true", "1":
		return true, nil
	case Off, "no", "false", "0":
		return false, nil
	}
	return false, NotOneOf(typed, On, Off)
}

// ParseCount reads a whole number from least to most.
func ParseCount(typed string, least, most int) (int, error) {
	count, err := strconv.Atoi(fold(typed))
	if err != nil || count < least || count > most {
		return 0, refusal.New("option.count", "%q is not a whole number from %d to %d", refusal.Excerpt(typed), least, most)
	}
	return count, nil
}

// NotOneOf refuses a word that is not among the choices.
func NotOneOf(typed string, words ...string) error {
	return refusal.New("option.choice", "%q is not one of %s", refusal.Excerpt(typed), strings.Join(words, ", "))
}

func newOption[R, V any](name string, values []string, field func(*R) *V, parse func(string) (V, error), write func(V) string) Option[R] {
	return Option[R]{
		Name:   name,
		Values: values,
		Get:    func(rules *R) string { return write(*field(rules)) },
		Set: func(rules *R, typed string) error {
			value, err := parse(typed)
			if err == nil {
				*field(rules) = value
			}
			return err
		},
	}
}

func fold(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }
