use badge_presets::options::{GROUPS, Kind, OPTIONS, Opt};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::schema;

const FILE: &str = "presets.toml";

fn edited(text: &str, mut draft: Value) -> String {
    draft["name"] = draft.get("name").cloned().unwrap_or("a".into());
    draft["changes"] = draft.get("changes").cloned().unwrap_or(json!({}));
    let (draft, project) = (serde_json::from_value(draft).unwrap(), Project::default().with_text(FILE.as_ref(), text));
    let mut desk = Desk::new(&project, FILE.as_ref(), text, &draft).unwrap();
    let rest = desk.rest();
    desk.apply(&draft.edit).unwrap_or_else(|failure| panic!("{}", failure.render(false)));
    assert_eq!(desk.rest(), rest);
    desk.text().into()
}

fn spec_in(text: &str) -> Arc<Spec> {
    Project::default().with_text(FILE.as_ref(), text).spec("a").unwrap_or_else(|| panic!("a fault in\n{text}"))
}

#[test]
fn a_change_takes_the_form_that_the_preset_has() {
    for (parent, before, changes, after) in [
        ("smoke", "scale = 2 # big\n", json!({ "scale": [2, 3] }), "scale = [2, 3] # big\n"),
        ("gold", "# why\nmono = true # grey\n", json!({ "mono": false }), "# why\n# grey\n"),
        (
            "gold",
            "palette = ['teal', # low\n 'red']\n",
            json!({ "palette": ["#008080", "#010203", "#fff"] }),
            "palette = ['teal', # low\n \"#010203\", \"#fff\"]\n",
        ),
        ("smoke", "", json!({ "glint": false, "grain": false }), "grain = false\nglint = false\n"),
        ("smoke", "glint = false\n", json!({ "glint": true }), ""),
        ("gold", "", json!({ "grain": true, "grain.amount": 0.3 }), "grain = 0.3\n"),
        ("gold", "grain = 0.3\n", json!({ "grain.mode": "film" }), "grain = { amount = 0.3, mode = \"film\" }\n"),
        ("pool", "glint.rate = 1\n", json!({ "glint.rate": null }), "glint = true\n"),
        ("gold", "speed = 2\n", json!({ "speed.churn": 7 }), "speed = { rate = 2, churn = 7 }\n"),
        (
            "gold",
            "tint.amount = 1\nmono = true\n",
            json!({ "tint.color": "#ff0000" }),
            "tint.amount = 1\ntint.color = \"#ff0000\"\nmono = true\n",
        ),
        (
            "gold",
            "[presets.a.tint]\n  amount = 1\n",
            json!({ "tint.mode": "crest", "mono": true }),
            "mono = true\n[presets.a.tint]\n  amount = 1\n  mode = \"crest\"\n",
        ),
        ("gold", "[presets.a.tint] # old\namount = 1\n", json!({ "tint": false }), "# old\n"),
        (
            "gold",
            "params.speed = true\n",
            json!({ "params.speed.rate": false, "params.scale": true }),
            "params.scale = true\n",
        ),
    ] {
        let [before, after] = [before, after]
            .map(|lines| format!("[presets.a]\nextends = '{parent}'\n{lines}\n[presets.b]\nextends = 'a'\n"));
        assert_eq!(edited(&before, json!({ "changes": changes })), after);
    }
}

#[test]
fn a_new_preset_goes_last_and_has_only_what_differs() {
    let changes =
        json!({ "scale": spec_in("presets.a.extends = 'gold'").options.scale.0, "ease": false, "mono": true });
    for (before, joint) in [("", ""), ("include = ['gold'] # end", "\n\n"), ("[gen]\n", "\n"), ("[gen]\n\n", "")] {
        let after = edited(before, json!({ "parent": "gold", "changes": changes }));
        assert_eq!(after, format!("{before}{joint}[presets.a]\nextends = \"gold\"\nmono = true\n"));
    }
    let inline =
        edited("presets = { b = { extends = 'gold' } }", json!({ "parent": "b", "changes": { "mono": true } }));
    assert_eq!(inline, "presets = { b = { extends = 'gold' }, a = { extends = \"b\", mono = true } }");
}

#[test]
fn layers_move_with_their_comments_and_inherited_ones_are_copied() {
    let layer = |name: &str| format!("\n# {name}\n[[presets.a.layers]]\nextends = '{name}'\nopacity = 0.5 # half\n");
    let file = |layers: &[&str]| {
        format!(
            "[presets.a]\nextends = 'smoke'\n{}\n# Next\n[gen]\n",
            layers.iter().map(|name| layer(name)).collect::<String>()
        )
    };
    let order = |order: &[usize]| json!({ "layers": order.iter().map(|from| json!({ "from": from, "changes": {} })).collect::<Value>() });
    assert_eq!(edited(&file(&["gold", "pool", "lava"]), order(&[2, 0])), file(&["lava", "gold"]));
    assert_eq!(edited(&file(&["gold"]), order(&[])), file(&[]));

    let listed = |layers: [&str; 2]| {
        let lines = layers.map(|name| format!("  {{ extends = '{name}' }}, # {name}\n"));
        format!("[presets.a]\nextends = 'smoke'\nlayers = [\n{}]\n", lines.concat())
    };
    assert_eq!(edited(&listed(["gold", "pool"]), order(&[1, 0])), listed(["pool", "gold"]));

    let child = "[presets.a]\nextends = 'storm'\n";
    assert_eq!(edited(child, order(&[0])), child);
    assert_eq!(edited(child, order(&[])), format!("{child}layers = []\n"));
    let fainter = edited(child, json!({ "layers": [{ "from": 0, "changes": { "opacity": 0.25 } }] }));
    let [before, after] = [child, &fainter].map(|text| format!("{:?}", spec_in(text).layers[0].options));
    assert_eq!(after, before.replace("opacity: 0.5", "opacity: 0.25"));
}

#[test]
fn a_default_is_written_for_any_param_that_the_shader_reads() {
    let parent = "[presets.p]\nparams.level = { type = 'float', default = 1 }\nshader = 'uniform float level; uniform vec2 drift; void main() { gl_FragColor = vec4(level, drift, 1); }'\n[presets.a]\nextends = 'p'\n";
    let tuned = edited(parent, json!({ "changes": { "params.level": 0.5, "params.drift": [1, 2] } }));
    assert_eq!(
        tuned,
        format!("{parent}params.drift = {{ type = \"vec2\", default = [1, 2] }}\nparams.level.default = 0.5\n")
    );
    assert!(!edited(&tuned, json!({ "changes": { "params.level": 1 } })).contains("level.default"));
}

/// One preset in the forms that people write.
const FORMS: [&str; 5] = [
    "# 1\n[presets.a] # 2\nextends = 'satin' # 3\nglint.rate = 2\n# 4\ngrain = 0.1 # 5\nglint.core = 9\nspeed = 2\n\n# 6\n[presets.b]\nextends = 'gold'",
    "[presets]\nb.extends = 'gold' # 1\n  a.extends = 'storm'\n  a.sheen = true # 2\nb.mono = true\n",
    "presets.a = { extends = 'smoke', tint = { amount = 1, }, layers = [{ extends = 'pool', opacity = 0.5 }] } # 1\n",
    "[presets.a.hill] # 1\nheight = 0.2\n[presets.b]\nextends = 'gold'\n[presets.\"a\"]\npalette = [\n  'navy', # 2\n  'teal',\n]\nmask = 'edge'\n",
    "[presets.a]\nextends = 'iris'\nhover = {\n  speed = 3, # 1\n  light = 0.1 # 2\n}\n[[presets.a.layers]]\nextends = 'gold'\n[presets.a.layers.mask]\nangle = 3\n",
];

fn value_for(option: &Opt, share: f32) -> Value {
    let number =
        || schema::exact((option.bounds[0] + share * (option.bounds[1] - option.bounds[0])).min(option.bounds[1]));
    let color = format!("#{:02x}4080", (share * 255.0) as u8);
    match option.kind {
        Kind::Number => number(),
        Kind::Pair => json!([number(), number()]),
        Kind::Range => json!([schema::exact(share / 2.0), 1]),
        Kind::Color => color.into(),
        Kind::Colors(..) => json!([color, "#ffffff"]),
        Kind::Choice(choices) => choices[usize::from(share > 0.5)].into(),
        Kind::Flag => (share > 0.5).into(),
        Kind::Text if option.key != "fallback" => "It's \"so\" # fine \\ ] }".into(),
        Kind::Name => "logo".into(),
        Kind::Text | Kind::Stops => Value::Null,
    }
}

fn changes() -> impl Strategy<Value = BTreeMap<String, Value>> {
    let options = prop::collection::vec((0..OPTIONS.len(), 0..=8_u8), 0..10);
    let stages = prop::collection::vec((0..GROUPS.len(), any::<bool>()), 0..3);
    (options, stages).prop_map(|(options, stages)| {
        let options = options
            .into_iter()
            .map(|(at, eighths)| (OPTIONS[at].key.to_owned(), value_for(&OPTIONS[at], f32::from(eighths) / 8.0)));
        let stages = stages
            .into_iter()
            .filter(|(at, _)| GROUPS[*at].optional)
            .map(|(at, on)| (GROUPS[at].name.to_owned(), on.into()));
        options.chain(stages).collect()
    })
}

fn assert_holds(changes: &BTreeMap<String, Value>, spec: &Spec, text: &str) {
    let is_off = |option: &&Opt| option.group().is_some_and(|group| changes.get(group) == Some(&json!(false)));
    for option in OPTIONS.iter().filter(|option| !is_off(option)) {
        let own = schema::value(&spec.options.effective(option));
        assert!(
            changes.get(option.key).is_none_or(|wanted| wanted.is_null() || is_same(wanted, &own)),
            "{} in\n{text}",
            option.key
        );
    }
    for group in GROUPS {
        assert!(
            changes.get(group.name).is_none_or(|on| *on == (group.is_on)(&spec.options)),
            "{} in\n{text}",
            group.name
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_changes_hold_and_leave_all_else_as_it_was(form in select(&FORMS[..]), is_crlf: bool, own in changes(), inner in changes(), adds: bool) {
        let before = if is_crlf { form.replace('\n', "\r\n") } else { form.into() };
        let saved = spec_in(&before);
        let mut layers: Vec<Value> = (0..saved.layers.len()).map(|from| json!({ "from": from, "changes": inner })).collect();
        layers.extend(adds.then(|| json!({ "from": "lava", "changes": inner })));
        let draft = json!({ "changes": own, "layers": layers });
        let after = edited(&before, draft);
        let spec = spec_in(&after);

        assert_holds(&own, &spec, &after);
        prop_assert_eq!(spec.layers.len(), layers.len());
        spec.layers.iter().for_each(|layer| assert_holds(&inner, layer, &after));
        let is_touched = |option: &&Opt| own.contains_key(option.key) || option.group().is_some_and(|group| own.contains_key(group));
        for option in OPTIONS.iter().filter(|option| !is_touched(option) && option.default() != badge_presets::options::Value::Unset) {
            prop_assert_eq!((option.value)(&spec.options), (option.value)(&saved.options), "{} in\n{}", option.key, after);
        }
        let comments = |text: &str| (1..7).filter_map(|number| Some((text.find(&format!("# {number}"))?, number))).collect::<BTreeMap<_, _>>().into_values().collect::<Vec<_>>();
        prop_assert_eq!(comments(&after), comments(&before), "{}", after);
        prop_assert_eq!(after.matches("\r\n").count(), if is_crlf { after.matches('\n').count() } else { 0 });
        prop_assert_eq!(edited(&after, json!({ "changes": own })), after);
    }
}
