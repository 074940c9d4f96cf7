package main

// A cut replaces some text in one file of the standard library.
type cut struct{ file, old, new string }

// returning has a function return at once, so that the compiler drops the rest of it.
func returning(file, signature, results string) cut {
	return cut{file, signature + " {", signature + " { return " + results + ";"}
}

// cuts are all in packages that only Ebiten brings to the page, and in parts that it never runs there.
var cuts = []cut{
	// Its shader templates read fields alone. While one could call a method by
	// name, the linker keeps every exported method of every type in the program.
	{"text/template/exec.go", "ptr.MethodByName(fieldName)", "(reflect.Value{})"},
	// It prints Go source only to convert a shader that is written in texels, and ours are in pixels.
	returning("go/printer/printer.go", "func Fprint(output io.Writer, fset *token.FileSet, node any) error", `fmt.Errorf("go/printer is left out")`),
	// It never looks up what a name in a shader's syntax tree refers to.
	{"go/parser/parser.go", "if p.mode&SkipObjectResolution == 0 {", "if _ = declErr; false {"},
	// It logs a few fixed messages, which need no formatting.
	{"log/slog/logger.go", "level Level, msg string, args ...any) {\n\tif ctx == nil {", "level Level, msg string, args ...any) {\nif level > LevelDebug { println(msg) }; return; if ctx == nil {"},
	// It looks for its own source, and zips up its textures, only to debug on a desktop.
	returning("go/build/build.go", "func (ctxt *Context) Import(path string, srcDir string, mode ImportMode) (*Package, error)", "nil, errors.ErrUnsupported"),
	returning("go/build/build.go", "func defaultContext() Context", "Context{}"),
	returning("internal/buildcfg/exp.go", "func ParseGOEXPERIMENT(goos, goarch, goexp string) (*ExperimentFlags, error)", "new(ExperimentFlags), nil"),
	returning("internal/buildcfg/cfg.go", "func toolTags() []string", "nil"),
	returning("archive/zip/writer.go", "func (w *Writer) Create(name string) (io.Writer, error)", "nil, errors.ErrUnsupported"),
	returning("archive/zip/writer.go", "func (w *Writer) Close() error", "errors.ErrUnsupported"),
	returning("compress/flate/deflate.go", "func NewWriter(w io.Writer, level int) (*Writer, error)", "nil, errors.ErrUnsupported"),
	returning("compress/flate/inflate.go", "func NewReader(r io.Reader) io.ReadCloser", "nil"),
	// It sends gobs only from inside a virtual machine.
	{"encoding/gob/type.go", "// Some magic numbers", "return // Some magic numbers"},
	returning("encoding/gob/type.go", "func bootstrapType(name string, e any) typeId", "0"),
	returning("encoding/gob/type.go", "func mustGetTypeInfo(rt reflect.Type) *typeInfo", "new(typeInfo)"),
}
