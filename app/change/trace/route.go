package trace

import (
	"errors"
	"slices"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/gen/generate"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/core/parallel"
)

// route leads from the old SDK of one language to the new.
type route struct {
	language  string
	explainer *diff.Explainer
	// stages has two at least. The last two differ only in their declarations.
	stages []stage
	// job is the plan of the last stage, unless that came planned.
	job *generate.Job
	// pending are the causes of the stages that could not be planned. The next stage takes them over.
	pending []string
}

// stage is an SDK at one point of a route.
type stage struct {
	// causes say why the stage differs from the one before it.
	causes []string
	files  map[string]*plan.File
	// sparesDeclarations is set if the files of declarations are as in the stage before, which saves printing them.
	sparesDeclarations bool
}

func planRoutes(sides Sides, former *Former) ([]*route, error) {
	if sides.Unlocked != nil {
		sides.Result.AdoptOld(sides.Unlocked)
	}
	explainers := sides.Result.Explainers()
	routes := make([]*route, len(explainers))
	errs := make([]error, len(explainers))
	parallel.For(len(routes), func(i int) {
		routes[i] = &route{language: sides.Result.Languages[i], explainer: explainers[i]}
		errs[i] = routes[i].plan(sides, former)
	})
	return routes, errors.Join(errs...)
}

// plan makes the stages. One between the two ends may be impossible, as when a new option names a new module.
func (r *route) plan(sides Sides, former *Former) error {
	first := []string{Generator}
	if former != nil {
		r.planFormer(former, sides.Options)
		first = []string{Option}
	}
	pkg := sides.Before.Package
	version := sides.After.Package.Version
	_ = r.addSide(sides.Before, sides.Options, first)
	if sides.Unlocked != nil {
		pkg = sides.unlocked()
		_ = r.add(pkg, sides.Options, []string{Option})
	}
	if pkg.Version != version {
		pkg = pkg.Variant(func(view *model.Package) { view.Version = version })
		_ = r.add(pkg, sides.Options, append([]string{Version}, r.explainer.CausesOfVersion()...))
	}
	for _, setting := range r.explainer.Settings() {
		pkg = pkg.Variant(setting.Apply)
		isAlone := r.pending == nil
		if r.add(pkg, sides.Options, setting.Causes) == nil {
			r.stages[len(r.stages)-1].sparesDeclarations = isAlone && setting.SparesDeclarations
		}
	}
	if len(r.stages) == 0 {
		r.stages = []stage{{causes: []string{Generator}}}
	}
	return r.addSide(sides.After, sides.Options, nil)
}

// planFormer adds the SDK as the old project made it, and then the same with the new overlays.
func (r *route) planFormer(former *Former, now generate.Options) {
	hadLanguage := len(former.Options.Languages) == 0 || slices.Contains(former.Options.Languages, r.language)
	if !hadLanguage || former.HasMoved {
		r.stages = []stage{{causes: []string{Generator}}}
		return
	}
	_ = r.add(former.Package, former.Options, []string{Generator})
	options := former.Options
	options.Out = now.Out
	options.Overlays = now.Overlays
	options.OverlaysInPlace = now.OverlaysInPlace
	options.Readmes = now.Readmes
	options.Logo = now.Logo
	_ = r.add(former.Package, options, []string{Overlay})
}

// addSide is [route.add] for a version that may be planned already.
func (r *route) addSide(side diff.Side, options generate.Options, causes []string) error {
	at := slices.IndexFunc(side.Plans, func(planned languages.Planned) bool { return planned.Name == r.language })
	if at < 0 {
		return r.add(side.Package, options, causes)
	}
	r.pending = slices.Concat(r.pending, causes)
	r.addFiles(side.Plans[at].Files)
	return nil
}

// add plans the next stage. If that fails, its causes go to the stage after it.
func (r *route) add(pkg *model.Package, options generate.Options, causes []string) (err error) {
	r.pending = slices.Concat(r.pending, causes)
	options.Languages = []string{r.language}
	r.job, err = generate.Plan(pkg, options)
	if err == nil {
		r.addFiles(r.job.Folders[0].Files)
	}
	return err
}

func (r *route) addFiles(files []plan.File) {
	next := stage{causes: r.pending, files: make(map[string]*plan.File, len(files))}
	for i := range files {
		next.files[files[i].Path] = &files[i]
	}
	r.stages = append(r.stages, next)
	r.pending = nil
}

func (r *route) last() stage { return r.stages[len(r.stages)-1] }

// follow takes a file through every stage but the first.
func (r *route) follow(h *history, path string, first, last marked) {
	before := first
	for _, s := range r.stages[1 : len(r.stages)-1] {
		if file := s.files[path]; s.sparesDeclarations && file != nil && file.Weight > 0 && before.Text != nil {
			continue
		}
		before = s.marked(path)
		h.step(before.Text, s.causes)
	}
	h.stepBy(last.Text, func(edits []filediff.Edit) labels {
		labeler := labeler{Explainer: r.explainer, before: before, after: last, always: r.last().causes}
		return labeler.label(edits)
	})
}

// named gives a file of this language the path that reports show.
func (r *route) named(file filediff.File) filediff.File {
	file.Path = r.language + "/" + file.Path
	file.Language = r.language
	return file
}

// marked is a file with the mark of each line.
type marked struct {
	// Text is nil if the file is missing.
	*filediff.Text
	marks []*printer.Mark
	// frame is the mark of the file as a whole.
	frame *printer.Mark
}

func (s stage) marked(path string) marked {
	file, exists := s.files[path]
	if !exists {
		return marked{}
	}
	printed := file.Marked()
	return marked{Text: filediff.NewText(printed.Text), marks: printed.Marks, frame: &printer.Mark{Key: file.Frame()}}
}
