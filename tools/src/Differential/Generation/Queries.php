<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential\Generation;

/** Arguments for next_tag() and matches_breadcrumbs() that often match something in a document. */
final class Queries {
	/** @var list<string>|null */
	private ?array $names = null;

	private mixed $last = null;

	public function __construct( private readonly string $html ) {
	}

	/** @return list<mixed> */
	public function next_tag_arguments(): array {
		$roll = Dice::between( 1, 100 );
		if ( $roll <= 40 ) {
			return array();
		}
		$this->last = match ( true ) {
			// WordPress remembers the last query.
			$roll <= 50 => $this->last,
			$roll <= 62 => array( 'tag_closers' => 'visit' ),
			$roll <= 76 => $this->tag_name(),
			$roll <= 98 => $this->query(),
			default     => Dice::pick( array( 5, true, false, 1.5, '', '*', array( 'div' ) ) ),
		};
		return array( $this->last );
	}

	/**
	 * @param array<mixed> $actual The processor's own breadcrumbs, if they are known.
	 * @return list<mixed>
	 */
	public function breadcrumbs( array $actual = array() ): array {
		$breadcrumbs = array();
		for ( $count = Dice::pick( array( 0, 1, 1, 1, 2, 2, 3, 6 ) ); $count > 0; $count-- ) {
			$name = array_pop( $actual );
			array_unshift( $breadcrumbs, Dice::percent( 25 ) ? '*' : ( is_string( $name ) && Dice::percent( 85 ) ? strtolower( $name ) : $this->tag_name() ) );
		}
		return $breadcrumbs;
	}

	/** @return array<string, mixed> */
	private function query(): array {
		$query = array();
		if ( Dice::percent( 45 ) ) {
			$query['tag_name'] = Dice::percent( 95 ) ? $this->tag_name() : Dice::pick( array( null, 5, '' ) );
		}
		if ( Dice::percent( 30 ) ) {
			$query['class_name'] = Dice::percent( 95 ) ? Strings::class_name() : Dice::pick( array( null, 1 ) );
		}
		if ( Dice::percent( 25 ) ) {
			$query['match_offset'] = Dice::pick( array( 1, 1, 2, 2, 2, 3, 0, -1, '2', 2.0, null ) );
		}
		if ( Dice::percent( 35 ) ) {
			$query['tag_closers'] = Dice::pick( array( 'visit', 'visit', 'visit', 'skip', true, null ) );
		}
		if ( Dice::percent( 30 ) ) {
			$query['breadcrumbs'] = Dice::percent( 95 ) ? $this->breadcrumbs() : Dice::pick( array( null, 'p' ) );
		}
		return $query;
	}

	private function tag_name(): string {
		if ( null === $this->names ) {
			preg_match_all( '~<([a-z][^\s/>]*)~i', $this->html, $found );
			$this->names = array_values( $found[1] );
		}
		$names = $this->names;
		return array() !== $names && Dice::percent( 92 ) ? Strings::any_case( Dice::pick( $names ) ) : Strings::element_name();
	}
}
