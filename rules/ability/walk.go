package ability

import (
	"iter"
	"reflect"
	"sync/atomic"
)

// Nodes yields every node of type T in the tree under root, in the order of the fields.
// It yields a quoted or granted *Ability, but does not look inside one.
func Nodes[T, Root any](root Root) iter.Seq[T] {
	return func(yield func(T) bool) {
		finderOf(reflect.TypeFor[T]()).walkRoot(reflect.ValueOf(root), func(v reflect.Value) bool {
			node, _ := reflect.TypeAssert[T](v)
			return yield(node)
		})
	}
}

// Contains reports whether there is a node of type T under root.
func Contains[T, Root any](root Root) bool {
	return !finderOf(reflect.TypeFor[T]()).walkRoot(reflect.ValueOf(root), func(reflect.Value) bool { return false })
}

// A finder looks for the nodes of one type. It works out from the types alone, once for each, where they can be.
type finder struct {
	wanted reflect.Type
	routes memo[*route]
}

// A route is how to search the values of one type.
type route struct {
	kind   reflect.Kind // Invalid if nothing wanted can be inside
	wanted bool
	elem   *route  // of a pointer or slice
	fields []field // of a struct: those that can lead to something wanted
}

type field struct {
	index int
	route *route
}

var (
	abilityType = reflect.TypeFor[*Ability]()
	treePackage = reflect.TypeFor[Ability]().PkgPath()
	finders     memo[*finder]
)

func finderOf(wanted reflect.Type) *finder {
	return finders.get(wanted, func(wanted reflect.Type) *finder { return &finder{wanted: wanted} })
}

func (f *finder) routeOf(t reflect.Type) *route {
	return f.routes.get(t, func(t reflect.Type) *route { return f.plan(t, map[reflect.Type]*route{}) })
}

// plan makes the route of a type. One that is still being planned counts as leading somewhere.
func (f *finder) plan(t reflect.Type, planned map[reflect.Type]*route) *route {
	if r, ok := planned[t]; ok {
		return r
	}
	r := &route{kind: t.Kind(), wanted: t == f.wanted || f.wanted.Kind() == reflect.Interface && t.Implements(f.wanted)}
	planned[t] = r
	leads := false
	switch {
	case r.kind == reflect.Interface: // the value inside decides
		r.wanted, leads = false, true
	case r.kind == reflect.Slice, r.kind == reflect.Pointer && t != abilityType:
		r.elem = f.plan(t.Elem(), planned)
		leads = r.elem.leads()
	case r.kind == reflect.Struct && t.PkgPath() == treePackage:
		for i := range t.NumField() {
			if inner := f.plan(t.Field(i).Type, planned); inner.leads() {
				r.fields, leads = append(r.fields, field{i, inner}), true
			}
		}
	}
	if !leads {
		r.kind = reflect.Invalid
	}
	return r
}

func (r *route) leads() bool { return r.wanted || r.kind != reflect.Invalid }

// walkRoot visits what is wanted under root, and reports whether it got to the end.
func (f *finder) walkRoot(root reflect.Value, visit func(reflect.Value) bool) bool {
	if root.IsValid() && root.Type() == abilityType {
		root = root.Elem()
	}
	return !root.IsValid() || f.walk(root, f.routeOf(root.Type()), visit)
}

func (f *finder) walk(v reflect.Value, r *route, visit func(reflect.Value) bool) bool {
	if r.kind == reflect.Interface {
		v = v.Elem()
		if !v.IsValid() {
			return true
		}
		r = f.routeOf(v.Type())
	}
	if v.Kind() == reflect.Pointer && v.IsNil() {
		return true
	}
	if r.wanted && !visit(v) {
		return false
	}
	switch r.kind {
	case reflect.Pointer:
		return f.walk(v.Elem(), r.elem, visit)
	case reflect.Slice:
		for i := range v.Len() {
			if !f.walk(v.Index(i), r.elem, visit) {
				return false
			}
		}
	case reflect.Struct:
		for _, field := range r.fields {
			if !f.walk(v.Field(field.index), field.route, visit) {
				return false
			}
		}
	}
	return true
}

// A memo keeps a value for each type. Nearly all use is reading, which takes no lock and is quicker than a map.
type memo[V any] struct {
	buckets [64]atomic.Pointer[memoEntry[V]] // by the type's address
}

type memoEntry[V any] struct {
	of    reflect.Type
	value V
	next  *memoEntry[V]
}

func (m *memo[V]) get(t reflect.Type, build func(reflect.Type) V) V {
	const alignment = 32 // of most types' addresses
	bucket := &m.buckets[reflect.ValueOf(t).Pointer()/alignment%uintptr(len(m.buckets))]
	first := bucket.Load()
	for e := first; e != nil; e = e.next {
		if e.of == t {
			return e.value
		}
	}
	added := &memoEntry[V]{t, build(t), first}
	bucket.CompareAndSwap(first, added) // if another got in first, this one is built again next time
	return added.value
}
