package setup

import (
	"context"
	"slices"

	"github.com/sdkgen/sdkgen/gen/generate"
	"github.com/sdkgen/sdkgen/internal/core/lock"
)

// planLock plans the first lock, which records the committed SDKs as released.
// A repository with no SDK yet has released nothing, and a lock that is there stays as it is.
func (s *Switch) planLock(ctx context.Context) error {
	file := s.settings.Lock("")
	hasReleased := slices.ContainsFunc(s.sdks, func(sdk *switchedSDK) bool {
		return sdk.isPulumis || s.files.isTracked && s.isCommitted(sdk.Language)
	})
	if !hasReleased || file.Exists(ctx) {
		return nil
	}
	options := s.options()
	options.Logo = "" // It may not be in its place yet, and it names nothing.
	draft, err := generate.Record(s.pkg, new(lock.Lock), options)
	if err != nil {
		return err
	}
	first := draft.Finish()
	first.Stamp = s.settings.StampFor(ctx, s.pkg, s.settings.Schema)
	s.edits = append(s.edits, edit{path: file.Path, content: first.Text()})

	path, attributes := s.settings.LockAttributes()
	if s.files.isTracked && attributes != "" {
		s.edits = append(s.edits, edit{path: path, content: attributes})
	}
	return nil
}
