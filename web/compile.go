package web

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"moonglass/web/split"
)

// A Program is the app compiled for the browser.
type Program struct {
	split.Parts
	Runtime []byte // wasm_exec.js, which must come from the same Go release
}

// inlined is the packages that tight loops run through. Inlining in the others would add over a tenth to the download.
var inlined = strings.Fields(`
	runtime internal/... sync/... syscall/js reflect strings bytes slices maps cmp iter math/bits unicode/utf8 encoding/binary
	moonglass/rules/card moonglass/rules/catalog moonglass/rules/board moonglass/rules/layers moonglass/rules/mana moonglass/rules/pace
	moonglass/rules/ability moonglass/app/kit moonglass/app/face moonglass/app/table github.com/maxence-charriere/go-app/...
`)

// The names of functions, which the linker writes with "_" for "/". A first visit by link is answered without most of the
// screen and what only that uses; but every package is initialized.
var (
	screenOnly  = regexp.MustCompile(`^(moonglass_(app|rules_(ask|official|paraphrase|quiz))|encoding_json|image|rsc\.io)[._]`)
	neededFirst = regexp.MustCompile(`^moonglass_app_(browser|call|edit|glance|screen)\.|\.init(\.\d+)?$`)
)

func isLate(function string) bool {
	return screenOnly.MatchString(function) && !neededFirst.MatchString(function)
}

// Compile builds cmd/wasm. It needs the go command, and a working folder inside the source tree.
func Compile() (Program, error) {
	var p Program
	folder, err := os.MkdirTemp("", "moonglass-wasm")
	if err != nil {
		return p, err
	}
	defer os.RemoveAll(folder)
	workspace, err := clientWorkspace(folder)
	if err != nil {
		return p, err
	}
	wasm := filepath.Join(folder, "app.wasm")
	// The version is in the page script instead, so that the same source gives the same file, and no needless download.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-w", "-o", wasm, "-gcflags=all=-l"}
	for _, path := range inlined {
		args = append(args, "-gcflags="+path+"=")
	}
	if _, err := goCommand(workspace, append(args, "moonglass/cmd/wasm")...); err != nil {
		return p, err
	}
	whole, err := os.ReadFile(wasm)
	if err != nil {
		return p, err
	}
	if p.Parts, err = split.Program(whole, isLate); err != nil {
		return p, err
	}
	root, err := goCommand(noWorkspace, "env", "GOROOT")
	if err != nil {
		return p, err
	}
	p.Runtime, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return p, err
}

const noWorkspace = "off"

func goCommand(workspace string, args ...string) (string, error) {
	var messages bytes.Buffer
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK="+workspace), &messages
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s, which must run inside the Moonglass source: %w\n%s", args[0], err, &messages)
	}
	return strings.TrimSpace(string(output)), nil
}
