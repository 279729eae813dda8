<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

/** What a sequence starts from. */
final class Setup {
	/** @param bool $has_filters Whether the site filters URLs and translations. */
	public function __construct(
		public readonly Factory $factory,
		public readonly ?Subclass $subclass,
		public readonly bool $has_filters,
		public readonly string $html,
	) {
	}

	public function with_html( string $html ): self {
		return new self( $this->factory, $this->subclass, $this->has_filters, $html );
	}

	public function with_subclass( ?Subclass $subclass ): self {
		return new self( $this->factory, $subclass, $this->has_filters, $this->html );
	}

	public function without_filters(): self {
		return new self( $this->factory, $this->subclass, false, $this->html );
	}
}
