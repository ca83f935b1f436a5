package python

import "testing"

func TestSnake(t *testing.T) {
	for name, want := range map[string]string{
		"zoneId": "zone_id", "HTTPApi": "http_api", "SHA256Hash": "sha256_hash", "podCIDRs": "pod_cidrs",
		"IPv6Address": "i_pv6_address", "k8SCluster": "k8_s_cluster", "x509Cert": "x509_cert",
		"Row_Count": "row__count", "AB_c": "a_b_c", "max-age": "max_age", "$ref": "_ref", "3D": "_3_d",
		"Class": "class_", "print": "print_", "None": "none", "type": "type", "": "_",
		"openXJsonSerDe": "open_x_json_ser_de", "GetUptimeCheckIPs": "get_uptime_check_i_ps",
		"getPublicIPs": "get_public_ips",
		"GetPublicIPs": "get_public_i_ps", "caféÉtat": "café_état", "\ufb01le": "file", "a²": "a_",
	} {
		if got := snake(name); got != want {
			t.Errorf("snake(%q) = %s, want %s", name, got, want)
		}
	}
}

func TestMemberName(t *testing.T) {
	for _, c := range []struct{ enum, text, want string }{
		{"Kind", "Microsoft.Batch", "MICROSOFT_BATCH"},
		{"Kind", "Standard_DS1_v2", "STANDARD_DS1_V2"},
		{"Kind", "class", "CLASS_"},
		{"diskSize", "-1.5", "DISK_SIZE_1_5"},
		{"Kind", "_sunder_", "KIND_SUNDER_"},
		{"_", "1x", "VALUE_1X"},
	} {
		if got := memberName(c.enum, c.text); got != c.want {
			t.Errorf("memberName(%q, %q) = %s, want %s", c.enum, c.text, got, c.want)
		}
	}
}

func TestPEP440(t *testing.T) {
	for version, want := range map[string]string{
		"1.2.3": "1.2.3", "1.2.3-alpha.17+ab-cd": "1.2.3a17+ab.cd", "1.2.3-beta.1": "1.2.3b1", "1.2.3-rc1": "1.2.3rc1",
		"1.2.3-dev.5": "1.2.3.dev5", "1.2.3-post.1": "1.2.3.post1", "1.2.3-alpha.1.dev.2": "1.2.3a1.dev2",
		"1.2.3-alpha": "1.2.3+alpha", "1.2.3-nightly.4+x": "1.2.3+nightly.4.x",
	} {
		if got := pep440(version); got != want {
			t.Errorf("pep440(%q) = %s, want %s", version, got, want)
		}
	}
}
