package plan

import (
	"cmp"
	"regexp"
	"strings"
)

// commonLicenses has SPDX identifiers by their letters and digits, so that "Apache 2.0" finds Apache-2.0.
var commonLicenses = func() map[string]string {
	licenses := map[string]string{}
	for id := range strings.FieldsSeq(`
		0BSD AGPL-3.0-only AGPL-3.0-or-later Apache-2.0 BSD-2-Clause BSD-3-Clause BSL-1.0 BUSL-1.1 CC0-1.0 EPL-2.0
		GPL-2.0-only GPL-2.0-or-later GPL-3.0-only GPL-3.0-or-later ISC LGPL-3.0-only LGPL-3.0-or-later MIT MIT-0
		MPL-2.0 Unlicense UPL-1.0`) {
		licenses[licenseKey(id)] = id
	}
	return licenses
}()

func licenseKey(text string) string {
	return strings.ToLower(notAlphanumeric.ReplaceAllString(text, ""))
}

var (
	notAlphanumeric = regexp.MustCompile(`[^A-Za-z0-9]+`)
	notInLicenseRef = regexp.MustCompile(`[^A-Za-z0-9.]+`)
)

// OwnLicense starts the identifier of a licence that SPDX does not list.
const OwnLicense = "LicenseRef-"

// License spells text as an SPDX expression. Packaging tools refuse an identifier that they do not know,
// so an identifier that is not a common one gets the prefix [OwnLicense].
func License(text string) string {
	for _, operator := range []string{" OR ", " AND "} {
		left, right, found := strings.Cut(text, operator)
		if found && !strings.Contains(text, "(") {
			return License(left) + operator + License(right)
		}
	}
	if id := commonLicenses[licenseKey(text)]; id != "" {
		return id
	}
	name := strings.TrimPrefix(text, OwnLicense)
	name = strings.Trim(notInLicenseRef.ReplaceAllString(name, "-"), "-")
	return OwnLicense + cmp.Or(name, "Other")
}
