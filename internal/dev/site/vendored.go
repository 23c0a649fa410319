package site

import (
	"fmt"
	"io"
	"path/filepath"
)

// A font is one weight of a family, in the Latin subset.
type font struct {
	family string
	id     string // its package's name under @fontsource
	weight int
}

var fonts = []font{
	{"IBM Plex Sans", "ibm-plex-sans", 400},
	{"IBM Plex Sans", "ibm-plex-sans", 600},
	{"IBM Plex Mono", "ibm-plex-mono", 400},
}

const fontFaceRule = `@font-face {
  font-family: %q;
  font-weight: %d;
  font-display: swap;
  src: url("%sfonts/%s") format("woff2");
}
`

func (f font) fileName() string {
	return fmt.Sprintf("%s-latin-%d-normal.woff2", f.id, f.weight)
}

// vendoredFiles returns everything that comes from npm packages.
func vendoredFiles(root string, log io.Writer) (files, error) {
	if err := InstallPackages(root, log); err != nil {
		return nil, err
	}
	vendored := files{}
	for name, source := range vendoredSources() {
		if err := vendored.read(name, filepath.Join(root, staticDir, modulesDir, source)); err != nil {
			return nil, err
		}
	}
	return vendored, nil
}

// vendoredSources maps paths in the site to paths under node_modules.
func vendoredSources() map[string]string {
	sources := map[string]string{
		polyfillFile:                         "@w3c/webmcp-polyfill/dist/polyfill.js",
		"vendor/webmcp-polyfill-LICENSE.txt": "@w3c/webmcp-polyfill/LICENSE",
	}
	for _, f := range fonts {
		sources["fonts/"+f.fileName()] = "@fontsource/" + f.id + "/files/" + f.fileName()
		sources["fonts/"+f.id+"-LICENSE.txt"] = "@fontsource/" + f.id + "/LICENSE"
	}
	return sources
}

// fontsCSS declares the fonts that are among the assets, which are in folder.
func fontsCSS(assets files, folder string) []byte {
	var css []byte
	for _, f := range fonts {
		if assets.has("fonts/" + f.fileName()) {
			css = fmt.Appendf(css, fontFaceRule, f.family, f.weight, folder, f.fileName())
		}
	}
	return css
}
